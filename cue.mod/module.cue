module: "github.com/trestle18xx/trestle"
language: version: "v0.17.0"
