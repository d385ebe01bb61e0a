package fox

import (
	"os"
	"path/filepath"
	"testing"
)

// AddData gives the catalogue, until the test ends, one more file of parts and more lines of fox.toml.
func AddData(t *testing.T, svg, entry string) error {
	t.Helper()
	dir := t.TempDir()
	text, _ := files.ReadFile("fox.toml")
	for _, err := range []error{
		os.CopyFS(dir, files),
		os.WriteFile(filepath.Join(dir, "parts", "added.svg"), []byte(svg), 0o600),
		os.WriteFile(filepath.Join(dir, "fox.toml"), append(text, entry...), 0o600),
	} {
		if err != nil {
			t.Fatal(err)
		}
	}
	data, err := readCatalogue(os.DirFS(dir))
	before := catalogue
	catalogue = func() *catalogueData { return data }
	t.Cleanup(func() { catalogue = before })
	return err
}
