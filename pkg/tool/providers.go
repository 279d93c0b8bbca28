package tool

// OpenAI returns the tools in the shape of the "tools" of a chat completion.
func (tk *Toolkit) OpenAI() []map[string]any {
	functions := tk.declarations("parameters")
	shapes := make([]map[string]any, len(functions))
	for i, function := range functions {
		shapes[i] = map[string]any{"type": "function", "function": function}
	}
	return shapes
}

// Anthropic returns the tools in the shape of the "tools" of a message request.
func (tk *Toolkit) Anthropic() []map[string]any { return tk.declarations("input_schema") }

// Gemini returns the tools in the shape of the "tools" of a content request.
func (tk *Toolkit) Gemini() []map[string]any {
	return []map[string]any{{"functionDeclarations": tk.declarations("parameters")}}
}

// declarations describes each tool. The providers differ in the key of its schema.
func (tk *Toolkit) declarations(schemaKey string) []map[string]any {
	shapes := make([]map[string]any, len(tk.tools))
	for i, t := range tk.tools {
		shapes[i] = map[string]any{"name": t.Name, "description": t.Description, schemaKey: t.InputSchema}
	}
	return shapes
}
