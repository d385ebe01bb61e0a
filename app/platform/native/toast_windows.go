package native

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"time"

	"golang.org/x/sys/windows"
	"golang.org/x/sys/windows/registry"
)

// toastScript takes its words from the environment, so that none is ever read as code.
const toastScript = `$manager = [Windows.UI.Notifications.ToastNotificationManager, Windows.UI.Notifications, ContentType = WindowsRuntime]; ` +
	`$xml = $manager::GetTemplateContent([Windows.UI.Notifications.ToastTemplateType]::ToastText02); ` +
	`$lines = $xml.GetElementsByTagName('text'); ` +
	`$null = $lines.Item(0).AppendChild($xml.CreateTextNode($env:TOAST_TITLE)); ` +
	`$null = $lines.Item(1).AppendChild($xml.CreateTextNode($env:TOAST_TEXT)); ` +
	`$manager::CreateToastNotifier($env:TOAST_APP).Show([Windows.UI.Notifications.ToastNotification]::new($xml))`

// Toast shows a notification, and waits for PowerShell. icon is a PNG.
func (a App) Toast(title, text string, icon []byte) {
	system, err := windows.GetSystemDirectory()
	if err != nil {
		return
	}
	a.register(icon)
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	cmd := exec.CommandContext(ctx, filepath.Join(system, `WindowsPowerShell\v1.0\powershell.exe`), "-NoProfile", "-NonInteractive", "-Command", toastScript)
	cmd.Env = append(os.Environ(), "TOAST_APP="+a.ID, "TOAST_TITLE="+title, "TOAST_TEXT="+text)
	cmd.SysProcAttr = &syscall.SysProcAttr{HideWindow: true, CreationFlags: windows.CREATE_NO_WINDOW}
	_ = cmd.Run()
}

// register names the app's ID to Windows, which drops the toasts of one that it does not know.
// The uninstaller takes away the key and the icon.
func (a App) register(icon []byte) {
	key, _, err := registry.CreateKey(registry.CURRENT_USER, `Software\Classes\AppUserModelId\`+a.ID, registry.SET_VALUE)
	if err != nil {
		return
	}
	defer key.Close()
	_ = key.SetStringValue("DisplayName", a.Name)
	if dir, err := os.UserCacheDir(); err == nil {
		if path := filepath.Join(dir, a.ID+".png"); os.WriteFile(path, icon, 0o600) == nil {
			_ = key.SetStringValue("IconUri", path)
		}
	}
}
