package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"foxling/app/card"
	"foxling/app/core"
	"foxling/app/instance"
	"foxling/assets/lang"
	"foxling/pet"
	"foxling/pet/gene"
	"foxling/pet/name"
)

func init() {
	addCommand(func(c *call) *cobra.Command {
		var guest string
		cmd := &cobra.Command{
			Use: "invite FILE|CODE", Short: "Invite the fox on a card, or of a code, to the companion's meadow",
			Args: func(_ *cobra.Command, args []string) error {
				if len(args) == 0 {
					return errors.New("invite needs a card's file, or the code that is printed on it")
				}
				return nil
			},
			ValidArgsFunction: completeFiles,
			RunE:              c.onFolder(func(out io.Writer, c call) error { return invite(out, c, guest) }),
		}
		cmd.Flags().Func("name", "call the fox `NAME`; a code has none", func(typed string) (err error) {
			if guest, err = name.Clean(typed); err != nil {
				return errors.New(strings.TrimSuffix(err.Error(), ".")) // the line goes on
			}
			return nil
		})
		return cmd
	})
}

func invite(out io.Writer, c call, guest string) error {
	i, err := invitationIn(c.args)
	if err != nil {
		return err
	}
	i.Name = cmp.Or(guest, i.Name)
	if guest, err = instance.Invite(c.DataDir, i, core.Options{Tuning: c.Tuning, Seed: c.Seed}); err == nil {
		said := lang.Say("card.answer.invited", lang.With{"Name": guest})
		if i.Name == "" {
			said = lang.Sentences(said, lang.Say("card.answer.nameless"))
		}
		_, err = fmt.Fprintln(out, said)
	}
	return err
}

// invitationIn reads one file, or a code in any number of parts.
func invitationIn(args []string) (pet.Invitation, error) {
	parse := gene.ParseMessage
	if slices.ContainsFunc(args, looksLikePath) { // a file may be named after its code
		parse = gene.Parse
	}
	code, err := parse(strings.Join(args, " "))
	slip, slipped := errors.AsType[gene.Slip](err)
	switch {
	case len(args) == 1 && (exists(args[0]) || slipped && looksLikePath(args[0])):
		i, err := card.Read(args[0])
		if err != nil {
			err = fmt.Errorf("%q: %w", args[0], err)
		}
		return i, err
	case !slipped:
		return pet.Invitation{Code: code}, nil
	case slices.ContainsFunc(args, looksLikePath):
		return pet.Invitation{}, wrongCall{errors.New("invite takes one file or one code; put a file's name in quotes if it has spaces")}
	case slip.Kind == gene.FromLater: // the call is right
		return pet.Invitation{}, errors.New(card.SlipWords(slip))
	}
	return pet.Invitation{}, wrongCall{errors.New(card.SlipWords(slip))}
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// looksLikePath holds for a text with a folder or an ending, but not for a code with full stops between its five groups.
func looksLikePath(arg string) bool {
	ending := filepath.Ext(arg)
	return strings.ContainsAny(arg, `/\`) || strings.EqualFold(ending, ".png") || len(ending) > 1 && len(ending) <= len(".jpeg") && strings.Count(arg, ".") < 4
}
