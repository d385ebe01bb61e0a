package cli

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"foxling/assets/lang"
	"foxling/pet"
)

// addCommonFlags adds those that may stand before or after any command.
func (c *call) addCommonFlags(root *cobra.Command) {
	flags := root.PersistentFlags()
	flags.Func("data-dir", "keep the save and settings in `DIR` (default foxling in your config folder)", func(dir string) error {
		if info, err := os.Stat(dir); dir == "" || err == nil && !info.IsDir() {
			return errors.New("want a folder")
		}
		c.DataDir = dir
		return nil
	})
	_ = root.MarkPersistentFlagDirname("data-dir")
	flags.Func("lang", "use the language `TAG`, such as de or zh-Hans", func(tag string) error {
		if c.Lang = strings.TrimSpace(tag); c.Lang == "" {
			return errors.New("want a language, such as de or zh-Hans")
		}
		return nil
	})
	_ = root.RegisterFlagCompletionFunc("lang", func(*cobra.Command, []string, string) (tags []string, _ cobra.ShellCompDirective) {
		for _, l := range lang.Languages() {
			tags = append(tags, cobra.CompletionWithDesc(l.Tag, l.English))
		}
		return tags, cobra.ShellCompDirectiveNoFileComp
	})
	addChoiceFlag(root, flags, &c.Pace, "pace", "use the fox of `PACE` (default the last one shown)", string(pet.Classic), string(pet.Companion))
}

// addChoiceFlag adds a flag that takes one of some words, and completes them.
func addChoiceFlag[T ~string](cmd *cobra.Command, flags *pflag.FlagSet, value *T, name, usage string, choices ...string) {
	list := strings.Join(choices, ", ")
	flags.Func(name, usage+": "+list, func(word string) error {
		if !slices.Contains(choices, word) {
			return errors.New("want one of " + list)
		}
		*value = T(word)
		return nil
	})
	_ = cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp))
}

// withJSON gives a command the flag --json.
func (c *call) withJSON(cmd *cobra.Command) *cobra.Command {
	cmd.Flags().BoolVar(&c.json, "json", false, "print JSON")
	return cmd
}

// completeFiles is the ValidArgsFunction of a command that takes a file.
var completeFiles = cobra.FixedCompletions(nil, cobra.ShellCompDirectiveDefault)

// refuseFlags makes flags a wrong call for one command, and hides them from its help and completion.
func refuseFlags(cmd *cobra.Command, names ...string) *cobra.Command {
	for _, name := range names {
		cmd.Flags().BoolFunc(name, "", func(string) error { return fmt.Errorf("--%s does not go with %q", name, cmd.CommandPath()) })
		_ = cmd.Flags().MarkHidden(name)
	}
	return cmd
}

func explainFlagError(cmd *cobra.Command, err error) error {
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok && invalid.GetFlag().Hidden {
		return invalid.Unwrap()
	}
	return fmt.Errorf("%w; see %s --help", err, cmd.CommandPath())
}

// withTwoDashes reads -mute as --mute, up to a "--". It never returns nil, for which cobra would read os.Args.
func withTwoDashes(root *cobra.Command, args []string) []string {
	args = append([]string{}, args...)
	for i := 0; i < len(args) && args[i] != "--"; i++ {
		if name, _, _ := strings.Cut(args[i], "="); strings.HasPrefix(name, "-") && root.Flag(name[1:]) != nil {
			args[i] = "-" + args[i]
		}
	}
	return args
}
