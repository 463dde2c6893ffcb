// No shipped title has a train of one city that 18xx.games lets run without track.
titles: Local: {
	language: 1
	extends:  "1858 India"
	players: {min: 3, max: 3}
	trains: L: {order: 9, count: 1, price: 120, distance: [{stops: ["city", "offboard"], visit: 1}, {stops: ["town"], visit: 1}]}
}
