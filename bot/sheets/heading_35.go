package sheets

import (
	"strconv"
	"strings"
)

var (
	kindCell   = pattern(`(?i)\b` + sizeWords + ` ` + typeWords + `\b`)
	kindLabel  = pattern(`(?i)^(?:size ?(?:/|and) ?type|type):? ?`)
	levelTitle = pattern(`(?i)^, \d+\w\w-level `)
)

// tableHeading reads the names and the row of sizes and types above a 3.5 table's Hit Dice.
func tableHeading(above string, columns int) heading {
	columns = max(columns, 1)
	h := heading{at: len(above), names: make([]string, columns), kinds: make([]string, columns)}
	lines := linesAbove(above, 30)
	for i, line := range lines[:min(len(lines), 14)] {
		row := kindLabel().ReplaceAllString(flatten(clip(above[line.at:], 4*maxTitle)), "")
		if cells := kindCell().FindAllStringIndex(row, -1); len(cells) == columns && cells[0][0] == 0 {
			for column := columns - 1; column >= 0; column-- {
				row, h.kinds[column] = row[:cells[column][0]], row[cells[column][0]:]
			}
			h.at, lines = line.at, lines[i+1:]
			break
		}
	}
	if len(lines) > 0 && kindLabel().ReplaceAllString(lines[0].value, "") == "" {
		h.at, lines = lines[0].at, lines[1:]
	}
	if len(lines) > 0 {
		h.nameColumns(above[:h.at], lines)
	}
	return h
}

func (h *heading) nameColumns(above string, lines []field) {
	h.at, h.guessed = lines[0].at, h.kinds[0] == ""
	if len(h.names) == 1 {
		h.names[0] = lines[0].value
		if len(lines) > 1 { // "Merfolk" above "Merfolk, 1st-Level Warrior"
			if rest, ok := strings.CutPrefix(lines[0].value, lines[1].value); ok && levelTitle().MatchString(flatten(rest)) {
				h.at, h.names[0] = lines[1].at, lines[1].value
			}
		}
		return
	}
	if names := strings.Split(lines[0].value, "\t"); len(names) == len(h.names) {
		h.names = names
		return
	}
	h.guessed = true
	for _, line := range lines[:min(len(lines), len(h.names)+1)] {
		if names := splitNames(strings.Fields(clip(above[line.at:], 4*maxTitle)), len(h.names)); names != nil {
			h.at, h.names = line.at, names
			return
		}
	}
	for i := range h.names {
		h.names[i] = shorten(flatten(lines[0].value), 24) + " " + strconv.Itoa(i+1)
	}
}

// splitNames parts names that have lost their tabs, by a first or last word that they all share.
func splitNames(words []string, count int) []string {
	for _, end := range []int{0, 1} {
		shared := strings.TrimRight(words[end*(len(words)-1)], ",")
		var names []string
		start := 0
		for i, word := range words {
			if cut := i + end; strings.TrimRight(word, ",") == shared && cut > start && cut < len(words) {
				names, start = append(names, strings.Join(words[start:cut], " ")), cut
			}
		}
		if len(names) == count-1 {
			return append(names, strings.Join(words[start:], " "))
		}
	}
	return nil
}
