package main

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/trestle18xx/trestle/internal/cli"
	"github.com/trestle18xx/trestle/interp"
)

func explainCommand(t *titles) *cobra.Command {
	c := &cobra.Command{Use: "explain RECORD [--at ID]", Short: "Say why an action had the effect that it had", Args: needs("RECORD")}
	flags := addRecordFlags(c, t)
	at := addAtFlag(c, "the action with this `ID` (default: the last)")
	only := c.Flags().String("rule", "", "show only what the rule `NAME` did")
	all := c.Flags().Bool("all", false, "show every expression, and not each distinct one once")
	brief := c.Flags().Bool("brief", false, "give only the reasons that mattered, and no expressions")
	asJSON := c.Flags().Bool("json", false,
		"print a JSON array of {depth, rule, pos, expression, inputs, value, effect}, or with --brief, {text, move, outcomes}")
	c.MarkFlagsMutuallyExclusive("brief", "rule")
	c.MarkFlagsMutuallyExclusive("brief", "all")
	c.RunE = flags.run(false, func(c *cobra.Command, args []string) error {
		r, replay, err := flags.open(c, args[0])
		if err != nil {
			return err
		}

		n, err := position(r, *at)
		if err != nil {
			return err
		}
		if n == 0 {
			return errors.New("there is no action to explain; --at takes the id of one")
		}
		if err := replay.Through(n - 1); err != nil {
			return err
		}
		out, heading := c.OutOrStdout(), fmt.Sprintf("action %d: %s", r.Actions[n-1].ID, r.Actions[n-1])
		why, failure := replay.Why()
		if *brief && *asJSON {
			return errors.Join(writeJSON(out, why), failure)
		} else if *brief {
			cli.Say(out, "%s", heading)
			printWhy(out, why)
			return failure
		}
		reasons, failure := replay.Explain()
		reasons = slices.DeleteFunc(reasons, func(r interp.Reason) bool { return *only != "" && r.Rule.Name != *only })
		if !*all {
			reasons = withoutNoise(reasons)
		}
		named := func(e interp.Entry) bool { return e.Key == *only }
		if *only != "" && len(reasons) == 0 && !slices.ContainsFunc(replay.Game.Title().Entries(), named) {
			return fmt.Errorf("the title has no rule %q; `trestle show` lists its rules", *only)
		}
		if *asJSON {
			return errors.Join(writeJSON(out, append([]interp.Reason{}, reasons...)), failure)
		}
		cli.Say(out, "%s", heading)
		if *only == "" {
			printWhy(out, why)
			cli.Say(out, "\nEach rule that was consulted (--brief leaves these out):")
		}
		printReasons(out, reasons)
		if len(reasons) == 0 {
			cli.Say(out, "no such rule was consulted")
		}
		return failure
	})
	return c
}

func printWhy(out io.Writer, why interp.Why) {
	cli.Say(out, "%s", why.Text)
	if why.Move != nil {
		cli.Say(out, "    %s  [move %s]", strings.Join(strings.Fields(why.Move.Says), " "), why.Move.Name)
	}
	printOutcomes(out, why.Outcomes, "")
}

func printOutcomes(out io.Writer, outcomes []interp.Outcome, indent string) {
	for _, o := range outcomes {
		cli.Say(out, "%s- %s", indent, o.Text)
		for _, c := range o.Because {
			cli.Say(out, "%s    %s  [%s %s]", indent, c.Text, c.Rule.Kind, c.Rule.Name)
		}
		printOutcomes(out, o.Details, indent+"  ")
	}
}

// withoutNoise drops what adds nothing: a bare name passed on, an effect that changed nothing, a repeat,
// and all but the first few times that one expression gives one value.
func withoutNoise(reasons []interp.Reason) (kept []interp.Reason) {
	const mostAlike = 3
	type outcome struct {
		pos   interp.Pos
		value string
	}
	seen, skipBelow := map[outcome][]string{}, -1
	for _, r := range reasons {
		if skipBelow >= 0 && r.Depth > skipBelow {
			continue
		}
		skipBelow = -1
		key, inputs := outcome{r.Pos, r.Value}, describeInputs(r)
		switch {
		case r.Effect && r.Value == "" && r.Expression != "set", !r.Effect && len(r.Inputs) == 1 && r.Inputs[0].Name == r.Expression:
		case !r.Effect && (len(seen[key]) >= mostAlike || slices.Contains(seen[key], inputs)):
			skipBelow = r.Depth
		default:
			seen[key], kept = append(seen[key], inputs), append(kept, r)
		}
	}
	return kept
}

func describeInputs(r interp.Reason) string {
	words := make([]string, len(r.Inputs))
	for i, in := range r.Inputs {
		words[i] = in.Name + " = " + abridged(in.Value)
	}
	return strings.Join(words, ", ")
}

func abridged(text string) string {
	const longest = 120
	if runes := []rune(text); len(runes) > longest {
		return string(runes[:longest]) + "..."
	}
	return text
}

// printReasons heads each stretch of one rule with its name and sentence, and indents what it calls.
func printReasons(out io.Writer, reasons []interp.Reason) {
	var open []*interp.Rule // by depth
	for _, r := range reasons {
		indent := strings.Repeat("    ", r.Depth)
		if len(open) <= r.Depth || open[r.Depth] != r.Rule {
			cli.Say(out, "%s%s %s: %s", indent, r.Rule.Kind, r.Rule.Name, strings.Join(strings.Fields(r.Rule.Says), " "))
		}
		open = append(open, make([]*interp.Rule, r.Depth)...)
		open = append(open[:r.Depth], r.Rule)
		line := fmt.Sprintf("%s -> %s", r.Expression, abridged(r.Value))
		if r.Effect {
			line = strings.TrimSuffix(fmt.Sprintf("does %s: %s", r.Expression, r.Value), ": ")
		}
		cli.Say(out, "%s  %s  (%s)", indent, line, r.Pos)
		if len(r.Inputs) > 0 {
			cli.Say(out, "%s    with %s", indent, describeInputs(r))
		}
	}
}
