@needs:notebook_edit
Feature: notebook_edit

  Background:
    Given the options {"notebookEdit": true}
    And a file "n.ipynb" with:
      """
      {"cells": [
        {"cell_type": "markdown", "id": "intro", "metadata": {}, "source": ["Title"]},
        {"cell_type": "code", "execution_count": 7, "id": "calc", "metadata": {},
         "outputs": [{"name": "stdout", "output_type": "stream", "text": ["2"]}], "source": ["1+1"]}],
       "metadata": {}, "nbformat": 4, "nbformat_minor": 5}
      """

  @id:cell-replace-code @core @req:CELL-1
  Scenario Outline: A code cell gets new source and loses its outputs: <case>
    When I call notebook_edit with {"path": "{{dir}}/n.ipynb", <choice>, "new_source": "a = 1\nprint(a)"}
    Then the result is "Replaced cell 1 in {{dir}}/n.ipynb"
    And the metadata has {"cells": 2}
    And the file "n.ipynb" holds "{\n \"{{*}}\n   \"execution_count\": null,{{*}}\n   \"outputs\": [],\n   \"source\": [\n    \"a = 1\\n\",\n    \"print(a)\"\n   ]{{*}}\n}\n"

    Examples:
      | case     | choice                                  |
      | by-id    | "cell_id": "calc"                       |
      | by-index | "cell_index": 1, "edit_mode": "replace" |
      | id-wins  | "cell_id": "calc", "cell_index": 0      |

  @id:cell-first @core @req:CELL-1 @needs:read @default:notebook_edit.edit_mode=replace
  Scenario Outline: Index 0 is a choice, and source is split after each newline only: <case>
    Given a file "one.ipynb" with "{\"cells\": [{\"cell_type\": \"raw\", \"id\": \"7\", \"metadata\": {\"tags\": [\"a\"]}, \"source\": \"old\"}], \"metadata\": {\"k\": null}}"
    When I call notebook_edit with {"path": "{{dir}}/one.ipynb", "cell_id": "", "cell_index": 0, "new_source": "<source>"}
    Then the result is "Replaced cell 0 in {{dir}}/one.ipynb"
    When I call read with {"path": "{{dir}}/one.ipynb"}
    Then the result is the JSON {"metadata": {"k": null}, "cells": [{"cell_type": "raw", "id": "7", "metadata": {"tags": ["a"]}, "source": [<lines>]}]}

    Examples:
      | case       | source              | lines                     |
      | empty      |                     |                           |
      | blank-ends | \n a \n\n           | "\n", " a \n", "\n"       |
      | separators | a\r\nb\rc\fd\u2028e | "a\r\n", "b\rc\fd\u2028e" |
      | characters | é😀 <\"\\\\>        | "é😀 <\"\\\\>"            |

  @id:cell-index-zero @core @req:CELL-1
  Scenario: An insert goes after cell 0, and cell 0 can be deleted
    When I call notebook_edit with {"path": "{{dir}}/n.ipynb", "edit_mode": "insert", "cell_index": 0, "new_source": "new"}
    Then the result is "Inserted code cell at 1 in {{dir}}/n.ipynb"
    When I call notebook_edit with {"path": "{{dir}}/n.ipynb", "edit_mode": "delete", "cell_index": 0}
    Then the result is "Deleted cell 0 from {{dir}}/n.ipynb"
    And the file "n.ipynb" holds "{{*}}new{{*}}\"execution_count\": 7{{*}}stdout{{*}}"

  @id:cell-to-code @core @req:CELL-1 @needs:read
  Scenario: A cell that becomes code gains outputs and an execution count
    When I call notebook_edit with {"path": "{{dir}}/n.ipynb", "edit_mode": "delete", "cell_index": 1}
    And I call notebook_edit with {"path": "{{dir}}/n.ipynb", "cell_id": "intro", "cell_type": "code", "new_source": "x"}
    And I call read with {"path": "{{dir}}/n.ipynb"}
    Then the result is the JSON {"metadata": {}, "nbformat": 4, "nbformat_minor": 5, "cells": [{"cell_type": "code", "execution_count": null, "id": "intro", "metadata": {}, "outputs": [], "source": ["x"]}]}

  @id:cell-last-one @core @req:CELL-1
  Scenario: An empty markdown cell can be inserted, and the last cell deleted
    Given a file "e.ipynb" with "{\"cells\": []}"
    When I call notebook_edit with {"path": "{{dir}}/e.ipynb", "edit_mode": "insert", "cell_type": "markdown"}
    Then the file "e.ipynb" holds "{\n \"cells\": [\n  {\n   \"cell_type\": \"markdown\",\n   \"metadata\": {},\n   \"source\": []\n  }\n ]\n}\n"
    When I call notebook_edit with {"path": "{{dir}}/e.ipynb", "edit_mode": "delete", "cell_index": 0}
    Then the metadata has {"cells": 0}
    And the file "e.ipynb" holds "{\n \"cells\": []\n}\n"

  @id:notebook-missing @core @req:CELL-2
  Scenario: A missing notebook is not created
    When I call notebook_edit with {"path": "{{dir}}/gone.ipynb", "edit_mode": "insert", "new_source": "x"}
    Then the error is "notebook_edit: {{*}}"
    And the folder holds ["n.ipynb"]

  @id:cell-to-markdown @core @req:CELL-1 @needs:read
  Scenario: A markdown cell has no outputs and no execution count
    When I call notebook_edit with {"path": "{{dir}}/n.ipynb", "cell_index": 1, "cell_type": "markdown", "new_source": "Text\n"}
    And I call read with {"path": "{{dir}}/n.ipynb"}
    Then the result is the JSON:
      """
      {"metadata": {}, "nbformat": 4, "nbformat_minor": 5, "cells": [
        {"cell_type": "markdown", "id": "intro", "metadata": {}, "source": ["Title"]},
        {"cell_type": "markdown", "id": "calc", "metadata": {}, "source": ["Text\n"]}]}
      """

  @id:cell-insert @core @req:CELL-1
  Scenario Outline: A cell is inserted: <case>
    When I call notebook_edit with {"path": "{{dir}}/n.ipynb", "edit_mode": "insert", "new_source": "new"<more>}
    Then the result is "Inserted <type> cell at <index> in {{dir}}/n.ipynb"
    And the metadata has {"cells": 3}
    And the file "n.ipynb" holds "{{*}}<order>{{*}}"

    Examples:
      | case        | more                                       | type     | index | order                 |
      | first       |                                            | code     | 0     | new{{*}}Title{{*}}1+1 |
      | after-id    | , "cell_id": "intro"                       | code     | 1     | Title{{*}}new{{*}}1+1 |
      | after-index | , "cell_index": 1, "cell_type": "markdown" | markdown | 2     | Title{{*}}1+1{{*}}new |

  @id:cell-delete @core @req:CELL-1 @needs:read
  Scenario: A cell is deleted
    When I call notebook_edit with {"path": "{{dir}}/n.ipynb", "edit_mode": "delete", "cell_id": "calc"}
    Then the result is "Deleted cell 1 from {{dir}}/n.ipynb"
    And the metadata has {"cells": 1}
    When I call read with {"path": "{{dir}}/n.ipynb"}
    Then the result is the JSON {"metadata": {}, "nbformat": 4, "nbformat_minor": 5, "cells": [{"cell_type": "markdown", "id": "intro", "metadata": {}, "source": ["Title"]}]}

  @id:cell-changes @core @req:SAVE-1 @needs:fileChanges @needs:baseDir
  Scenario: The change is reported
    When I call notebook_edit with {"path": "n.ipynb", "cell_index": 0, "new_source": "One"}
    And I call notebook_edit with {"path": "n.ipynb", "cell_index": 0, "new_source": "Two"}
    Then the metadata has {"files": [{"path": "n.ipynb", "status": "modified", "additions": 1, "deletions": 1}], "diff": "{{*}}\n-    \"One\"\n+    \"Two\"\n{{*}}"}

  @id:cell-refused @core @req:CELL-2
  Scenario Outline: An edit is refused: <case>
    When I call notebook_edit with {"path": "{{dir}}/n.ipynb", "new_source": "x"<more>}
    Then the error is "notebook_edit: <error>"
    And the file "n.ipynb" holds "{\"cells\": [\n{{*}}5}"

    Examples:
      | case                 | more                                       | error                             |
      | unknown-id           | , "cell_id": "nope"                        | no cell with id \"nope\"          |
      | past-the-end         | , "cell_index": 2                          | cell_index 2 out of range (0-1)   |
      | negative             | , "cell_index": -1                         | cell_index -1 out of range (0-1)  |
      | no-choice            |                                            | cell_id or cell_index is required |
      | delete-what          | , "edit_mode": "delete"                    | cell_id or cell_index is required |
      | unknown-mode         | , "cell_index": 0, "edit_mode": "merge"    | unknown edit_mode \"merge\"       |
      | id-is-no-index       | , "cell_id": "0"                           | no cell with id \"0\"             |
      | part-of-an-id        | , "cell_id": "cal", "cell_index": 0        | no cell with id \"cal\"           |
      | insert-after-unknown | , "edit_mode": "insert", "cell_id": "Calc" | no cell with id \"Calc\"          |
      | insert-past-the-end  | , "edit_mode": "insert", "cell_index": 2   | cell_index 2 out of range (0-1)   |
      | delete-negative      | , "edit_mode": "delete", "cell_index": -1  | cell_index -1 out of range (0-1)  |

  @id:not-a-notebook @core @req:CELL-2
  Scenario: A file that is no notebook
    Given a file "t.ipynb" with "plain text"
    When I call notebook_edit with {"path": "{{dir}}/t.ipynb", "cell_index": 0, "new_source": "x"}
    Then the error is "notebook_edit: {{dir}}/t.ipynb is not a notebook: {{*}}"

  @id:notebook-path-required @core @req:TOOL-5
  Scenario: A path is required
    When I call notebook_edit with {"cell_index": 0, "new_source": "x"}
    Then the error is "notebook_edit: path is required"

  @id:cell-needs-source @strict @req:CELL-3
  Scenario: Replacing without new_source does not empty the cell
    When I call notebook_edit with {"path": "{{dir}}/n.ipynb", "cell_id": "calc"}
    Then the error is "notebook_edit: {{*}}new_source{{*}}"
    And the file "n.ipynb" holds "{{*}}1+1{{*}}"

  @id:cell-id @strict @req:CELL-3 @needs:read
  Scenario Outline: A new cell has an id from format 4.5 on: 4.<minor>
    Given a file "e.ipynb" with "{\"cells\": [], \"metadata\": {}, \"nbformat\": 4, \"nbformat_minor\": <minor>}"
    When I call notebook_edit with {"path": "{{dir}}/e.ipynb", "edit_mode": "insert", "new_source": "x"}
    And I call read with {"path": "{{dir}}/e.ipynb"}
    Then the result is the JSON {"metadata": {}, "nbformat": 4, "nbformat_minor": <minor>, "cells": [{"cell_type": "code", "execution_count": null, "metadata": {}, "outputs": [], "source": ["x"]<id>}]}

    Examples:
      | minor | id              |
      | 4     |                 |
      | 5     | , "id": "{{*}}" |
      | 10    | , "id": "{{*}}" |

  @id:cell-bytes @strict @req:CELL-3
  Scenario: Other cells keep their key order, numbers and characters
    Given a file "k.ipynb" with "{\"nbformat\": 4, \"cells\": [{}, {\"z\": 1.0, \"big\": 12345678901234567890, \"a\": \"é <&> \\u00e9\"}]}"
    When I call notebook_edit with {"path": "{{dir}}/k.ipynb", "edit_mode": "delete", "cell_index": 0}
    Then the file "k.ipynb" holds "{\n \"nbformat\": 4,\n \"cells\": [\n  {\n   \"z\": 1.0,\n   \"big\": 12345678901234567890,\n   \"a\": \"é <&> \\u00e9\"\n  }\n ]\n}\n"

  @id:cell-long-number @strict @req:CELL-3
  Scenario: A number that no machine word holds keeps its digits
    Given a file "k.ipynb" with "{\"cells\": [{}, {\"n\": 123456789012345678901234567890}]}"
    When I call notebook_edit with {"path": "{{dir}}/k.ipynb", "edit_mode": "delete", "cell_index": 0}
    Then the file "k.ipynb" holds "{{*}} 123456789012345678901234567890\n{{*}}"

  @id:cell-latin-1 @strict @req:CELL-3
  Scenario: A byte that is not UTF-8 stays in another cell
    Given a file "k.ipynb" with "{\"cells\": [{}, {\"source\": \"caf\xe9\"}]}"
    When I call notebook_edit with {"path": "{{dir}}/k.ipynb", "edit_mode": "delete", "cell_index": 0}
    Then the file "k.ipynb" holds "{\n \"cells\": [\n  {\n   \"source\": \"caf\xe9\"\n  }\n ]\n}\n"

  @id:json-but-no-notebook @strict @req:CELL-4
  Scenario Outline: Other JSON is refused and left alone: <case>
    Given a file "t.json" with "<text>"
    When I call notebook_edit with {"path": "{{dir}}/t.json", "edit_mode": "insert", "new_source": "x"}
    Then the error is "notebook_edit: {{dir}}/t.json is not a notebook: {{*}}"
    And the file "t.json" holds "<text>"

    Examples:
      | case           | text                             |
      | no-cells       | {\"name\": \"x\"}                |
      | cells-no-list  | {\"cells\": {}}                  |
      | cell-no-object | {\"cells\": [1]}                 |
      | list           | []                               |
      | key-twice      | {\"cells\": [], \"cells\": [{}]} |
      | text-after     | {\"cells\": []} x                |

  @id:cell-type-checked @strict @req:TOOL-6
  Scenario: A cell type outside the enum is refused
    When I call notebook_edit with {"path": "{{dir}}/n.ipynb", "cell_index": 0, "cell_type": "python", "new_source": "x"}
    Then the error is "notebook_edit: cell_type must be {{*}}code, markdown"

  @id:cell-file-form @strict @req:CELL-3
  Scenario: A notebook keeps its byte order mark and line ends, and new text is not escaped
    Given a file "w.ipynb" with "\ufeff{\"cells\": [{\"cell_type\": \"markdown\"}],\r\n\"\\u00e9\": 1e3}"
    When I call notebook_edit with {"path": "{{dir}}/w.ipynb", "cell_index": 0, "new_source": "é<&>\n"}
    Then the file "w.ipynb" holds "\ufeff{\r\n \"cells\": [\r\n  {\r\n   \"cell_type\": \"markdown\",\r\n   \"source\": [\r\n    \"é<&>\\n\"\r\n   ]\r\n  }\r\n ],\r\n \"\\u00e9\": 1e3\r\n}\r\n"

  @id:cell-attachments @strict @req:CELL-3 @needs:read
  Scenario: Attachments stay with a markdown cell, and leave one that becomes code
    Given a file "a.ipynb" with "{\"cells\": [{\"attachments\": {}, \"cell_type\": \"markdown\"}]}"
    When I call notebook_edit with {"path": "{{dir}}/a.ipynb", "cell_index": 0, "new_source": "x"}
    Then the file "a.ipynb" holds "{{*}}attachments{{*}}"
    When I call notebook_edit with {"path": "{{dir}}/a.ipynb", "cell_index": 0, "cell_type": "code", "new_source": "x"}
    And I call read with {"path": "{{dir}}/a.ipynb"}
    Then the output lacks "attachments"

  @id:cell-ids-differ @strict @req:CELL-3
  Scenario: A new cell's id is not one that another cell has
    When I call notebook_edit with {"path": "{{dir}}/n.ipynb", "edit_mode": "insert", "new_source": "x"}
    And I call notebook_edit with {"path": "{{dir}}/n.ipynb", "edit_mode": "delete", "cell_id": "intro"}
    And I call notebook_edit with {"path": "{{dir}}/n.ipynb", "edit_mode": "insert", "new_source": "x"}
    Then the notebook "n.ipynb" has valid cell ids

  @id:notebook-most-keys @strict @req:LIM-3 @needs:bash @within:notebookKeys=1000 @beyond:notebookKeys=1000
  Scenario: A notebook may have 1000 keys at its top
    When I call bash with {"workdir": "{{dir}}", "command": "for n in 999 1000; do echo \"{$(printf '\"k%s\": 0, ' $(seq $n))\" '\"cells\": []}' >$n.ipynb; done"}
    And I call notebook_edit with {"path": "{{dir}}/999.ipynb", "edit_mode": "insert"}
    Then the result is "Inserted code cell at 0 in {{dir}}/999.ipynb"
    When I call notebook_edit with {"path": "{{dir}}/1000.ipynb", "edit_mode": "insert"}
    Then the error is "notebook_edit: {{dir}}/1000.ipynb is not a notebook: {{*}}"
