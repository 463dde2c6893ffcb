package tests

var billion = "import \"list\"\n_n: [for i in list.Range(0, 1000000000, 1) {i}]\n" + houseRules("")
