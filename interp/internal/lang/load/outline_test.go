package load

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
)

func outlineOf(name, text string) *Outline {
	return Folder{FS: fstest.MapFS{name: {Data: []byte(text)}}}.Outline(name)
}

func TestNamesMatchInAnyCaseOrSpacingOnly(t *testing.T) {
	for _, pair := range [][2]string{{"18 Scan", "18SCAN"}, {"a\u00a0b\t", "ab"}, {"CAFE\u0301", "café"}, {"ΟΔΟΣ", "οδος"}} {
		assert.Equal(t, Fold(pair[0]), Fold(pair[1]))
	}
	for _, pair := range [][2]string{{"1830+", "1830"}, {"18-30", "1830"}, {"18.5", "185"}, {"café", "cafe"}, {"+", "-"}} {
		assert.NotEqual(t, Fold(pair[0]), Fold(pair[1]))
	}
}

func TestWhatAFileMayDeclare(t *testing.T) {
	for text, want := range map[string]bool{
		`titles: "1830": {`:                         true,
		`titles "1830": {}`:                         true,
		`titles: 1830: {}`:                          true,
		`titles 1830 {}`:                            true,
		`titles: “1830”: {}`:                        true,
		`titles: "1830: {}`:                         true,
		`titels: "1830": {language: 1}`:             true,
		`"1830": {language: 1}`:                     true,
		"titles: A: {\ntitles: \"1830\": {}":        true,
		"titles: A: {}\ntitels: \"1830\": {}":       true,
		"_n: \"1830\"\ntitles: (_n): {}":            true,
		`titles: A: record_name: "18 30"`:           true,
		`titles: "\u0031830": {}`:                   true,
		"// Caf\xe9\ntitles: \"1830\": {}":          true,
		"t\x00i\x00":                                true,
		strings.Repeat("1+", 4<<20):                 false,
		strings.Repeat(" ", 9<<20):                  true,
		`titles: A: {subtitle: "1830"}`:             false,
		`titles: A: {extends: "1830"`:               false,
		`titles: A: {extends "1830"}`:               false,
		`titles: "1830+": {`:                        false,
		`titles: "1830 House": {`:                   false,
		"// \"1830\"\ntitles: {":                    false,
		"package years\nfirst: \"1830\"\nbroken: {": false,
		"": false,
	} {
		assert.Equal(t, want, outlineOf("mine.cue", text).MayDeclare("1830"), "%.60q", text)
	}
	assert.True(t, outlineOf("1858_India.CUE", "").MayDeclare("1858 India"))
	assert.False(t, outlineOf("1830+.cue", "").MayDeclare("1830"))
	assert.False(t, outlineOf("1830.cue", "titles: House: {").MayDeclare("1830"))
}

func TestOnlyOtherCUEIsForeign(t *testing.T) {
	for text, want := range map[string]bool{
		"module: \"a.example\"\nlanguage: version: \"v0.17.0\"": true,
		"package deploy\nreplicas: 3":                           true,
		"package deploy\nreplicas: {":                           true,
		"package books\ntitles: [\"Emma\"]":                     true,
		"title: \"My blog\"\nfiles: a: 1":                       true,
		"#Config: {port: int}":                                  true,
		"":                                                      false,
		"// to do":                                              false,
		"_cash: 600":                                            false,
		"tit":                                                   false,
		"titles: {":                                             false,
		"titles: 3":                                             false,
		"titels: House: {}":                                     false,
		"Titles: House: {}":                                     false,
		"games: House: {language: 1}":                           false,
		"House: players: {min: 2, max: 4}":                      false,
		"scenarios: {}":                                         false,
		"package mine\ntitles: House: {}":                       false,
		"package mine\ntitle: House: {language: 1":              false,
		"package mine\nimport \"" + modulePath + "/schema\"": false,
		"p\x00a\x00": false,
	} {
		assert.Equal(t, want, outlineOf("a.cue", text).Foreign(), "%q", text)
	}
	assert.False(t, outlineOf("a.scenarios.cue", "senarios: {}").Foreign())
	assert.False(t, outlineOf("game.json", `{"id": 1}`).Foreign())
}
