Feature: The schemas and hints of the file, web and dialog tools

  @id:read-schema @core @req:TOOL-3 @needs:read
  Scenario: The schema of read
    Then the schema of read is:
      """
      {"type": "object", "additionalProperties": false, "required": ["path"], "properties": {
        "path": {"type": "string"},
        "offset": {"type": "number"},
        "limit": {"type": "number"}}}
      """

  @id:read-hints @core @req:TOOL-4 @needs:read @needs:hints
  Scenario: The hints of read
    Then the hints of read are "readOnly"

  @id:write-schema @core @req:TOOL-3 @needs:write
  Scenario: The schema of write
    Then the schema of write is:
      """
      {"type": "object", "additionalProperties": false, "required": ["path", "content"], "properties": {
        "path": {"type": "string"},
        "content": {"type": "string"}}}
      """

  @id:write-hints @core @req:TOOL-4 @needs:write @needs:hints
  Scenario: The hints of write
    Then the hints of write are "destructive"

  @id:edit-schema @core @req:TOOL-3 @needs:edit
  Scenario: The schema of edit
    Then the schema of edit is:
      """
      {"type": "object", "additionalProperties": false, "required": ["path", "oldString", "newString"], "properties": {
        "path": {"type": "string"},
        "oldString": {"type": "string"},
        "newString": {"type": "string"},
        "replaceAll": {"type": "boolean"}}}
      """

  @id:edit-hints @core @req:TOOL-4 @needs:edit @needs:hints
  Scenario: The hints of edit
    Then the hints of edit are "destructive"

  @id:grep-schema @core @req:TOOL-3 @needs:grep
  Scenario: The schema of grep
    Then the schema of grep is:
      """
      {"type": "object", "additionalProperties": false, "required": ["pattern"], "properties": {
        "pattern": {"type": "string"},
        "path": {"type": "string"},
        "include": {"type": "string"},
        "limit": {"type": "number"},
        "context": {"type": "number"},
        "before": {"type": "number"},
        "after": {"type": "number"}}}
      """

  @id:grep-hints @core @req:TOOL-4 @needs:grep @needs:hints
  Scenario: The hints of grep
    Then the hints of grep are "readOnly"

  @id:glob-schema @core @req:TOOL-3 @needs:glob
  Scenario: The schema of glob
    Then the schema of glob is:
      """
      {"type": "object", "additionalProperties": false, "required": ["pattern"], "properties": {
        "pattern": {"type": "string"},
        "path": {"type": "string"},
        "limit": {"type": "number"}}}
      """

  @id:glob-hints @core @req:TOOL-4 @needs:glob @needs:hints
  Scenario: The hints of glob
    Then the hints of glob are "readOnly"

  @id:webfetch-schema @core @req:TOOL-3 @needs:webfetch
  Scenario: The schema of webfetch
    Then the schema of webfetch is:
      """
      {"type": "object", "additionalProperties": false, "required": ["url"], "properties": {
        "url": {"type": "string"},
        "format": {"type": "string", "enum": ["text", "markdown", "html"]},
        "timeout": {"type": "number"}}}
      """

  @id:webfetch-hints @core @req:TOOL-4 @needs:webfetch @needs:hints
  Scenario: The hints of webfetch
    Then the hints of webfetch are "readOnly openWorld"

  @id:question-schema @core @req:TOOL-3 @needs:question
  Scenario: The schema of question
    Then the schema of question is:
      """
      {"type": "object", "additionalProperties": false, "required": ["questions"], "properties": {
        "questions": {"type": "array", "items": {"type": "object", "required": ["question"], "properties": {
          "question": {"type": "string"}, "header": {"type": "string"}, "options": {"type": "array", "items": {"type": "string"}}, "multiple": {"type": "boolean"}}}}}}
      """

  @id:question-hints @core @req:TOOL-4 @needs:question @needs:hints
  Scenario: The hints of question
    Then the hints of question are "readOnly"

  @id:apply-patch-schema @core @req:TOOL-3 @needs:apply_patch
  Scenario: The schema of apply_patch
    Then the schema of apply_patch is:
      """
      {"type": "object", "additionalProperties": false, "required": ["patchText"], "properties": {
        "patchText": {"type": "string"}}}
      """

  @id:apply-patch-hints @core @req:TOOL-4 @needs:apply_patch @needs:hints
  Scenario: The hints of apply_patch
    Then the hints of apply_patch are "destructive"

  @id:todowrite-schema @core @req:TOOL-3 @needs:todowrite
  Scenario: The schema of todowrite
    Then the schema of todowrite is:
      """
      {"type": "object", "additionalProperties": false, "required": ["todos"], "properties": {
        "todos": {"type": "array", "items": {"type": "object", "required": ["id", "text", "completed"], "properties": {
          "id": {"type": "string"}, "text": {"type": "string"}, "completed": {"type": "boolean"}}}}}}
      """

  @id:todowrite-hints @core @req:TOOL-4 @needs:todowrite @needs:hints
  Scenario: The hints of todowrite
    Then the hints of todowrite are "readOnly"

  @id:websearch-schema @core @req:TOOL-3 @needs:websearch
  Scenario: The schema of websearch
    Given the options {"webSearch": {"results": []}}
    Then the schema of websearch is:
      """
      {"type": "object", "additionalProperties": false, "required": ["query"], "properties": {
        "query": {"type": "string"},
        "limit": {"type": "number"}}}
      """

  @id:websearch-hints @core @req:TOOL-4 @needs:websearch @needs:hints
  Scenario: The hints of websearch
    Given the options {"webSearch": {"results": []}}
    Then the hints of websearch are "readOnly openWorld"

  @id:notebook-edit-schema @core @req:TOOL-3 @needs:notebook_edit
  Scenario: The schema of notebook_edit
    Given the options {"notebookEdit": true}
    Then the schema of notebook_edit is:
      """
      {"type": "object", "additionalProperties": false, "required": ["path"], "properties": {
        "path": {"type": "string"},
        "cell_id": {"type": "string"},
        "cell_index": {"type": "number"},
        "new_source": {"type": "string"},
        "cell_type": {"type": "string", "enum": ["code", "markdown"]},
        "edit_mode": {"type": "string", "enum": ["replace", "insert", "delete"]}}}
      """

  @id:notebook-edit-hints @core @req:TOOL-4 @needs:notebook_edit @needs:hints
  Scenario: The hints of notebook_edit
    Given the options {"notebookEdit": true}
    Then the hints of notebook_edit are "destructive"
