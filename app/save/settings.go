package save

// Settings are the player's preferences. They are kept apart from the save, so
// that going back to an older copy does not undo them.
type Settings struct {
	Muted bool `json:"muted"`
}

func defaultSettings() Settings { return Settings{} }

// loadSettings gives the default for a missing key, and all the defaults for a missing or damaged file.
func (d *disk) loadSettings() Settings {
	settings := defaultSettings()
	text, err := readFile(d.path(settingsName))
	if err != nil || unmarshal(text, &settings) != nil {
		return defaultSettings()
	}
	return settings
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
