package document

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/simplifiedchinese"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/width"
)

type sample struct {
	Name     string         `json:"name" text:"free"`
	Turns    int            `json:"turns" required:"true"`
	MustFire bool           `json:"must_fire"`
	Chance   string         `json:"chance" enum:"dice,spinner"`
	Rows     map[string]int `json:"rows" keys:"upper"`
	Units    []sampleUnit   `json:"units"`
	Moves    []string       `json:"moves"`
}

type sampleUnit struct {
	ID    string `json:"id"`
	Zh    string `json:"zh" text:"free"`
	Front [2]int `json:"front"`
	At    string `json:"at" text:"upper"`
}

const clean = `name: mine
turns: 6
must_fire: true
chance: dice
rows: {A: 1, B: -2}
units:
  - {id: gun, zh: 炮, front: [1, 2], at: F11}
moves: [move gun F11,
  end]
`

func cleanSample() sample {
	return sample{"mine", 6, true, "dice", map[string]int{"A": 1, "B": -2}, []sampleUnit{{"gun", "炮", [2]int{1, 2}, "F11"}}, []string{"move gun f11", "end"}}
}

func read(text string) (got sample, faults []Fault) {
	node, fault := Parse([]byte(text), got)
	if fault != nil {
		return got, []Fault{*fault}
	}
	faults = Bind(node, &got)
	return got, faults
}

func mustRead(t *testing.T, text string, want sample) {
	t.Helper()
	got, faults := read(text)
	if diff := cmp.Diff(want, got); diff != "" || faults != nil {
		t.Errorf("faults %v, (-want +got):\n%s\nin:\n%s", faults, diff, text)
	}
}

func encode(t *testing.T, in encoding.Encoding, text string) string {
	t.Helper()
	encoded, err := in.NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	return encoded
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	replace := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	for name, text := range map[string]string{
		"clean":               clean,
		"byte-order mark":     "\ufeff" + clean,
		"UTF-16LE":            encode(t, utf.UTF16(utf.LittleEndian, utf.UseBOM), clean),
		"UTF-16BE":            encode(t, utf.UTF16(utf.BigEndian, utf.UseBOM), clean),
		"UTF-16LE unmarked":   encode(t, utf.UTF16(utf.LittleEndian, utf.IgnoreBOM), clean),
		"UTF-16BE unmarked":   encode(t, utf.UTF16(utf.BigEndian, utf.IgnoreBOM), clean),
		"GB18030":             encode(t, simplifiedchinese.GB18030, clean),
		"GB18030 full width":  encode(t, simplifiedchinese.GB18030, width.Widen.String(clean)),
		"CRLF":                replace("\n", "\r\n"),
		"CR":                  replace("\n", "\r"),
		"upper case":          strings.Replace(strings.ToUpper(clean), "MINE", "mine", 1),
		"lower case":          strings.ToLower(clean),
		"all full width":      width.Widen.String(clean),
		"Chinese punctuation": replace(": ", "：", ", ", "，", "[", "【", "]", "】"),
		"Japanese commas":     replace(", ", "、", "-2", "−2"),
		"no spaces":           replace(": ", ":", ", ", ",", "- ", "-"),
		"extra spaces":        replace(": ", "  :   ", ", ", " ,  ", "move gun", "move   gun", "\n", "  \n"),
		"tabs":                replace("  ", "\t", ": ", ":\t"),
		"comments and blanks": "# it's a [test\n\n" + replace("\n", " # note: \"\n\n"),
		"full-width comments": replace("6\n", "6＃六\n"),
		"quoted numbers":      replace("6", `"6"`, "true", "'Yes'", "[1, 2]", `["1", "２"]`),
		"curly quotes":        replace("mine", "“mine”", "end", "‘end’"),
		"unindented list":     replace("  end", "end"),
		"document marks":      "---\n" + clean + "...\n",
		"pasted from a chat":  "```yaml\n" + clean + "```\n",
		"zero-width space":    replace("turns", "turns\u200b"),
		"spaces in a key":     replace("must_fire", "Must Fire"),
		"aliases":             replace("A: 1", "A: &one 1", "[1, 2]", "[*one, 2]"),
		"merge":               replace("{id: gun,", "{<<: {id: gun, at: A1},"),
		"merge of a list":     replace("{id: gun,", "{<<: [{id: gun, zh: other}, {id: other, at: A1}],"),
		"merge of aliases":    replace("{id: gun,", "{<<: [&a {<<: [&b {id: gun}]}, *b, *a],"),
		"JSON": `{"name": "mine", "turns": 6.0, "must_fire": true, "chance": "dice", "rows": {"a": 1, "B": -2},
			"units": [{"id": "GUN", "zh": "\u70ae", "front": [1, "2"], "at": "ｆ１１"}], "moves": ["ｍｏｖｅ　ｇｕｎ　Ｆ１１", "end"]}`,
		"JSON with slips": `// saved by hand
{"name"："mine"，"turns":6, "must_fire": true, "chance": "dice", "rows": {"a":1, "B":-2},
"units": [{"id": "gun", "zh": "炮", "front": [1, 2], "at": "F11"},], "moves": ["move gun F11", "end"],}`,
	} {
		t.Run(name, func(t *testing.T) { mustRead(t, text, cleanSample()) })
	}
}

func TestNamesKeepTheirCharacters(t *testing.T) {
	for _, test := range []struct {
		in   encoding.Encoding
		name string
	}{
		{utf.UTF8, "虎口拔牙：县城，攻坚战（一）"},
		{utf.UTF8, "Chu's 358th"},
		{simplifiedchinese.GB18030, "独立团"},
		{simplifiedchinese.GB18030, "山本挺進隊のテスト"},
		{simplifiedchinese.GB18030, "县城"},
		{japanese.ShiftJIS, "山本挺進隊"},
		{japanese.ShiftJIS, "ニュークリアーウォー"},
		{japanese.ShiftJIS, "表"}, // its second byte is a backslash
	} {
		text := "turns: 1\nname: " + test.name + "\nunits: [{zh: " + test.name + "，id: a}]"
		mustRead(t, encode(t, test.in, text), sample{Name: test.name, Turns: 1, Units: []sampleUnit{{ID: "a", Zh: test.name}}})
	}
}

func TestOnlyTheTagsSayWhichKeysHoldFreeText(t *testing.T) {
	type chapter struct {
		ShortTitle *string   `json:"short_title" text:"free"`
		Name       string    `json:"name"`
		Parts      []chapter `json:"parts"`
	}
	node, fault := Parse([]byte("one:\n  Short-Title: 序：县城，夜\n  name: a，b"), map[string][]*chapter{})
	if fault != nil {
		t.Fatal(fault)
	}
	for key, want := range map[string]string{"short_title": "序：县城，夜", "name": "a,b"} {
		if got := node.Get("one").Get(key).Text; got != want {
			t.Errorf("%s is %q, not %q", key, got, want)
		}
	}
}

func TestNearest(t *testing.T) {
	for _, test := range []struct{ word, known, want string }{
		{"mvoe", "end move place", "move"},
		{"ＭＯＶ", "hold move", "move"},
		{"gum", "hum gun", "gun"},
		{"新二团", "旧二团 新一团", "新一团"},
		{"x", "a b", "a"},
		{"x", "", ""},
	} {
		if got := Nearest(test.word, strings.Fields(test.known)); got != test.want {
			t.Errorf("the nearest to %q among %q is %q, not %q", test.word, test.known, got, test.want)
		}
	}
}

func TestFaultsGiveTheLineAndTheCause(t *testing.T) {
	bomb := "a: &a [x, x, x, x, x, x, x, x, x]\n"
	for _, step := range []string{"ab", "bc", "cd", "de", "ef", "fg"} {
		bomb += step[1:] + ": &" + step[1:] + " [" + strings.Repeat("*"+step[:1]+", ", 9) + "]\n"
	}
	for _, test := range []struct {
		text string
		kind Kind
		line int
	}{
		{"", empty, 0},
		{"# nothing\n", empty, 0},
		{"name: a\nturn: 6", UnknownKey, 2},
		{"{\n\"name\": \"a\",\n\"turn\": 6}", UnknownKey, 3},
		{"name: a", MissingKey, 1},
		{"turns: 6\nTurns: 7", repeatedKey, 2},
		{"turns: six", wantNumber, 1},
		{"turns: 1.5", wantNumber, 1},
		{"turns: 1.000", wantNumber, 1},
		{"turns: 99999999999999999999", wantNumber, 1},
		{"turns: 1\nmust_fire: maybe", wantSwitch, 2},
		{"turns: 1\nchance: coin", wantChoice, 2},
		{"turns: 1\nmoves: end", wantList, 2},
		{"turns: 1\nmoves: [[end]]", wantText, 2},
		{"turns: 1\nunits:\n  - {front: [1]}", wantLength, 3},
		{"[1, 2]", wantKeys, 1},
		{"turns: 1\nmoves: [end,\n  end", unclosed, 2},
		{"turns: 1\nname: \"mine", unclosed, 2},
		{"turns: 1\n  name: a\n", badSyntax, 1},
		{"turns: 1\n---\nturns: 2", twoDocuments, 3},
		{"turns: 1\n<<: [{name: a}, b]", UnknownKey, 2},
		{"<<: [{turns: 1},\n  {name: a, name: b}]", repeatedKey, 2},
		{"turns: *six", unknownAlias, 1},
		{"turns: 1\n\x00\x01\x02 and some more text to be sure", notText, 2},
		{"turns: 1\nname: \xff\xff\xff", notText, 2},
		{"turns: 1\nname: \xe0\x41", twoEncodings, 2},
		{strings.Repeat(" ", MaxBytes+1), tooLarge, 0},
		{strings.Repeat("[", 100_000), tooDeep, 1},
		{strings.Repeat("[", 100) + strings.Repeat("]", 100), tooDeep, 1},
		{strings.Repeat("- ", 100_000), tooDeep, 1},
		{strings.Repeat("a: ", 100_000), tooDeep, 1},
		{strings.Repeat("&a ", 100_000), tooDeep, 1},
		{"[" + strings.Repeat("a,", 400_000) + "]", tooManyValues, 1},
		{"[" + strings.Repeat("1,", 400_000) + "1]", tooManyValues, 1},
		{strings.Repeat("a: 1\n", 40_000), tooManyKeys, MaxKeys + 1},
		{bomb, tooManyValues, 4},
		{"a: &a x\nb: [" + strings.Repeat("*a, ", MaxAliases+1) + "]", tooManyAlias, 2},
	} {
		if _, faults := read(test.text); len(faults) != 1 || faults[0].Kind != test.kind || faults[0].Line != test.line {
			t.Errorf("%q: got %v; want %s on line %d", Shorten(test.text), faults, test.kind.Key, test.line)
		}
	}
}

func TestWrittenYAMLReadsBack(t *testing.T) {
	for _, name := range []string{"mine", "no", "007", "a: b # c", `"quoted" \ 'too'`, "县城：【一】，“二”", "two\nlines", "<script>", "*a", "😀"} {
		want := cleanSample()
		want.Name, want.Units[0].Zh = name, name
		text, err := YAML(want)
		if err != nil {
			t.Fatal(err)
		}
		mustRead(t, string(text), want)
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{clean, width.Widen.String(clean), "a: &a [*a]", "? a\n: |\n  b", `{"a": [1, null]}`, "\xff\xfea\x00", "\x82\xa0: !!x 1"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		got, faults := read(string(data))
		if faults != nil {
			return
		}
		written, err := YAML(got)
		if err != nil {
			t.Fatal(err)
		}
		if _, faults := read(string(written)); faults != nil {
			t.Fatalf("what was read does not read back: %v\n%s", faults, written)
		}
	})
}
