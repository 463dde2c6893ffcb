package lib

best_runs: {
	pack: "best_runs"
	says: "Some companies must earn the most that they can. A title says which."

	points: "must_run_best(company: Company): bool": {says: "A company may make any legal run.", value: false}

	amend: moves: run_routes: {
		says: "Each train runs at most one route, and no two routes share any track. Some companies must earn the most possible."
		with: [{choose: "run", field: "routes", from: "runnable(actor)", best: "must_run_best(actor)"}]
	}
}
