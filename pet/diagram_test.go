package pet

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "redraw the diagram in docs/making/statechart.md")

// Pieces of the Graphviz text that the library writes.
var (
	dotState   = regexp.MustCompile(`^(\t+)(\w+) \[label="\w`)
	dotArrow   = regexp.MustCompile(`^\t(\w+) -> (\w+) \[label=(.*)`)
	dotStart   = regexp.MustCompile(`^\tinit -> (\w+)`)
	dotTrigger = regexp.MustCompile(`<TD ALIGN="LEFT">(.*?)</TD>`)
	dotAction  = regexp.MustCompile(` / func\d+`)
	dotGuards  = strings.NewReplacer("-fm] [", ", ", "-fm", "")
)

// mermaid redraws a chart's Graphviz text. Triggers that keep the state are
// listed inside its box.
func mermaid(dot string) string {
	var (
		root   string
		path   []string
		arrows []string
		inside = map[string][]string{}
		keeps  = map[string][]string{}
	)
	for line := range strings.Lines(dot) {
		if m := dotState.FindStringSubmatch(line); m != nil {
			depth := len(m[1]) - 1
			if path = append(path[:depth], m[2]); depth == 0 {
				root = m[2]
			} else {
				inside[path[depth-1]] = append(inside[path[depth-1]], m[2])
			}
		} else if m := dotStart.FindStringSubmatch(line); m != nil {
			arrows = append(arrows, "    start((start)) --> "+m[1])
		} else if m := dotArrow.FindStringSubmatch(line); m != nil {
			for _, trigger := range dotTrigger.FindAllStringSubmatch(m[3], -1) {
				label := dotGuards.Replace(dotAction.ReplaceAllString(trigger[1], ""))
				if m[1] == m[2] && strings.Contains(m[3], "Internal") {
					keeps[m[1]] = append(keeps[m[1]], label)
				} else {
					arrows = append(arrows, fmt.Sprintf("    %s -->|%q| %s", m[1], label, m[2]))
				}
			}
		}
	}

	label := func(title, state, separator string) string {
		slices.Sort(keeps[state])
		return strings.Join(append([]string{title}, keeps[state]...), separator)
	}
	lines := []string{"flowchart TD", fmt.Sprintf("    %s[%q]", root, label(root+" (any state)", root, "<br>"))}
	var draw func(parent, indent string)
	draw = func(parent, indent string) {
		for _, state := range inside[parent] {
			if len(inside[state]) == 0 {
				lines = append(lines, fmt.Sprintf("%s%s(%q)", indent, state, label(state, state, "<br>")))
				continue
			}
			lines = append(lines, fmt.Sprintf("%ssubgraph %s[%q]", indent, state, label(state, state, ": ")))
			draw(state, indent+"    ")
			lines = append(lines, indent+"end")
		}
	}
	draw(root, "    ")
	slices.Sort(arrows)
	return strings.Join(append(lines, arrows...), "\n") + "\n"
}

func TestTheDiagramShowsTheChart(t *testing.T) {
	const page, open, shut = "../docs/making/statechart.md", "```mermaid\n", "```\n"
	text, err := os.ReadFile(page)
	check(t, err)
	before, rest, _ := strings.Cut(strings.ReplaceAll(string(text), "\r\n", "\n"), open)
	drawn, after, found := strings.Cut(rest, shut)
	if !found {
		t.Fatalf("%s has no mermaid block", page)
	}
	want := mermaid(classicEgg(DefaultTuning(), 1).chart.ToGraph())
	if *update {
		check(t, os.WriteFile(page, []byte(before+open+want+shut+after), 0o644))
	} else if drawn != want {
		t.Errorf("%s is out of date; run: go test ./pet -run Diagram -update\n%s", page, want)
	}
}
