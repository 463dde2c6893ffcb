scenarios: "a bid skips the gap": script: [{refuse: "A bid company=Ferry price=60", by: "no_change"}, "A bid company=Ferry price=70"]
