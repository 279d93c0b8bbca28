package files

// Config configures a [Handler]. The fields mean what they do in package
// builtins, where they are described.
type Config struct {
	BaseDir          string
	ConfineToBaseDir bool
}
