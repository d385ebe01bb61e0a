package app

import (
	"os"

	"foxling/app/cli"
	"foxling/app/core"
	"foxling/app/platform/native"
	"foxling/app/save"
)

// followLoginSetting keeps the system's login entry true to the setting. A launch with it on points the entry
// at this program, which may have moved. Only the player's turning it on overrides the desktop's own switch.
func followLoginSetting(c *core.Core, launch cli.Launch) {
	app, args := native.App{ID: launch.ID, Name: launch.Name}, []string{"--at-login"}
	if usual, _ := save.DefaultDir(); usual != launch.DataDir {
		args = append(args, "--data-dir", launch.DataDir)
	}
	inForce := c.View().Settings.StartAtLogin
	putInForce := func(write func(command []string) error) {
		var err error
		if inForce {
			var program string
			if program, err = os.Executable(); err == nil {
				err = write(append([]string{program}, args...))
			}
		} else if app.StartsAtLogin(args) { // any other is that of another data folder
			err = app.StartAtLogin(nil)
		}
		if err != nil {
			c.Send(core.QueueNotice{Kind: core.LoginFails, Cause: err})
		}
	}
	putInForce(app.KeepAtLogin)
	c.Listen(func([]core.Event) {
		if on := c.View().Settings.StartAtLogin; on != inForce {
			inForce = on
			putInForce(app.StartAtLogin)
		}
	})
}
