package sheets

import "testing"

func TestEveryPatternCompilesOnce(t *testing.T) {
	for _, compile := range patterns {
		if first := compile(); first != compile() {
			t.Errorf("%s is compiled at every use", first)
		}
	}
}
