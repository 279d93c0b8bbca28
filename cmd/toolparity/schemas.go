package main

import (
	"encoding/json"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/toolparity/toolparity/pkg/builtins"
	"github.com/toolparity/toolparity/pkg/tool"
)

var providerShapes = map[string]func(*tool.Toolkit) []map[string]any{
	"openai":    (*tool.Toolkit).OpenAI,
	"anthropic": (*tool.Toolkit).Anthropic,
	"gemini":    (*tool.Toolkit).Gemini,
}

func schemasCommand() *cobra.Command {
	var format string
	var options *optionFlags
	cmd := &cobra.Command{
		Use:   "schemas",
		Short: "Print the tools in the shape that a model provider takes",
		Long:  "Print the tools in the shape that a model provider takes: the ten default ones, or those that the options give.",
		Example: `  toolparity schemas --format anthropic
  toolparity schemas --format openai --background --extensions wait,list`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			shape := providerShapes[format]
			if shape == nil {
				return fmt.Errorf("--format must be openai, anthropic or gemini, not %q", format)
			}
			given, err := options.read()
			if err != nil {
				return err
			}
			tk, err := builtins.New(builtins.FromOptions(given))
			if err != nil {
				return err
			}
			encoder := json.NewEncoder(cmd.OutOrStdout())
			encoder.SetIndent("", "  ")
			encoder.SetEscapeHTML(false)
			return encoder.Encode(shape(tk))
		},
	}
	choiceFlag(cmd, &format, "format", "", "the provider", "openai", "anthropic", "gemini")
	options = addOptionFlags(cmd)
	return cmd
}
