package save

// Settings are the player's preferences. They are kept apart from the save, so
// that going back to an older copy does not undo them.
type Settings struct {
	Muted bool `json:"muted"`
	// The volumes, in percent from 0 to 100.
	Music   int `json:"music"`
	Effects int `json:"effects"`
}

func defaultSettings() Settings { return Settings{Music: 70, Effects: 100} }

// loadSettings gives the default for a missing key or a volume out of range, and
// all the defaults for a missing or damaged file.
func (d *disk) loadSettings() Settings {
	settings := defaultSettings()
	text, err := readFile(d.path(settingsName))
	if err != nil || unmarshal(text, &settings) != nil {
		return defaultSettings()
	}
	settings.Music = volumeOr(settings.Music, defaultSettings().Music)
	settings.Effects = volumeOr(settings.Effects, defaultSettings().Effects)
	return settings
}

func volumeOr(percent, fallback int) int {
	if percent < 0 || percent > 100 {
		return fallback
	}
	return percent
}

func (d *disk) storeSettings(s Settings) error {
	text, err := marshal(s)
	if err != nil {
		return err
	}
	if err := d.claim(); err != nil {
		return err
	}
	return d.write(settingsName, text)
}

// PeekSettings returns a folder's settings without locking or changing anything.
func PeekSettings(dir string) Settings { return (&disk{dir: dir}).loadSettings() }
