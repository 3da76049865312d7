package sheets

import (
	"regexp"
	"sync"
)

// lazyPattern compiles its regular expression at the first use, so that only the formats that are imported take memory.
type lazyPattern func() *regexp.Regexp

// patterns lets a test compile them all.
var patterns []lazyPattern

func pattern(expression string) lazyPattern {
	compile := sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
	patterns = append(patterns, compile)
	return compile
}
