package cli

import (
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/spf13/cobra"

	"foxling/app/card"
	"foxling/app/core"
	"foxling/app/scene/photo"
	"foxling/pet"
	"foxling/pet/gene"
)

func init() {
	addCommand(func(c *call) *cobra.Command {
		return &cobra.Command{
			Use: "card FILE", Short: "Write the companion's card to a new PNG file, and print its code",
			Args: oneFile("card.png"), ValidArgsFunction: completeFiles, RunE: c.onFolder(writeCard),
		}
	})
}

func writeCard(out io.Writer, c call) error {
	v, err := core.Peek(c.DataDir, pet.Companion, c.Tuning, time.Now())
	if err != nil {
		return err
	}
	code, err := gene.Parse(v.Fox.Code())
	if err != nil { // only a living companion has one
		return errors.New(card.WhyNone(v.Fox))
	}
	if err = savePicture(out, photo.FoxCard{Name: v.Fox.Name, Code: code}.Sheet(), c.args[0]); err == nil {
		_, err = fmt.Fprintln(out, code)
	}
	return err
}
