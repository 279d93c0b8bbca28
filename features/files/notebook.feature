@needs:notebook_edit @needs:baseDir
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
    When I call notebook_edit with {"path": "n.ipynb", <choice>, "new_source": "a = 1\nprint(a)"}
    Then the result is "Replaced cell 1 in n.ipynb"
    And the metadata has {"cells": 2}
    And the file "n.ipynb" holds "{\n \"{{*}}\n   \"execution_count\": null,{{*}}\n   \"outputs\": [],\n   \"source\": [\n    \"a = 1\\n\",\n    \"print(a)\"\n   ]{{*}}\n}\n"

    Examples:
      | case     | choice                                  |
      | by-id    | "cell_id": "calc"                       |
      | by-index | "cell_index": 1, "edit_mode": "replace" |
      | id-wins  | "cell_id": "calc", "cell_index": 0      |

  @id:cell-to-markdown @core @req:CELL-1 @needs:read
  Scenario: A markdown cell has no outputs and no execution count
    When I call notebook_edit with {"path": "n.ipynb", "cell_index": 1, "cell_type": "markdown", "new_source": "Text\n"}
    And I call read with {"path": "n.ipynb"}
    Then the result is the JSON:
      """
      {"metadata": {}, "nbformat": 4, "nbformat_minor": 5, "cells": [
        {"cell_type": "markdown", "id": "intro", "metadata": {}, "source": ["Title"]},
        {"cell_type": "markdown", "id": "calc", "metadata": {}, "source": ["Text\n"]}]}
      """

  @id:cell-insert @core @req:CELL-1
  Scenario Outline: A cell is inserted: <case>
    When I call notebook_edit with {"path": "n.ipynb", "edit_mode": "insert", "new_source": "new"<more>}
    Then the result is "Inserted <type> cell at <index> in n.ipynb"
    And the metadata has {"cells": 3}
    And the file "n.ipynb" holds "{{*}}<order>{{*}}"

    Examples:
      | case        | more                                       | type     | index | order                 |
      | first       |                                            | code     | 0     | new{{*}}Title{{*}}1+1 |
      | after-id    | , "cell_id": "intro"                       | code     | 1     | Title{{*}}new{{*}}1+1 |
      | after-index | , "cell_index": 1, "cell_type": "markdown" | markdown | 2     | Title{{*}}1+1{{*}}new |

  @id:cell-delete @core @req:CELL-1 @needs:read
  Scenario: A cell is deleted
    When I call notebook_edit with {"path": "n.ipynb", "edit_mode": "delete", "cell_id": "calc"}
    Then the result is "Deleted cell 1 from n.ipynb"
    And the metadata has {"cells": 1}
    When I call read with {"path": "n.ipynb"}
    Then the result is the JSON {"metadata": {}, "nbformat": 4, "nbformat_minor": 5, "cells": [{"cell_type": "markdown", "id": "intro", "metadata": {}, "source": ["Title"]}]}

  @id:cell-changes @core @req:SAVE-1 @needs:fileChanges
  Scenario: The change is reported
    When I call notebook_edit with {"path": "n.ipynb", "cell_index": 0, "new_source": "One"}
    And I call notebook_edit with {"path": "n.ipynb", "cell_index": 0, "new_source": "Two"}
    Then the metadata has {"files": [{"path": "n.ipynb", "status": "modified", "additions": 1, "deletions": 1}], "diff": "{{*}}\n-    \"One\"\n+    \"Two\"\n{{*}}"}

  @id:cell-refused @core @req:CELL-2
  Scenario Outline: An edit is refused: <case>
    When I call notebook_edit with {"path": "n.ipynb", "new_source": "x"<more>}
    Then the error is "notebook_edit: <error>"
    And the file "n.ipynb" holds "{\"cells\": [\n{{*}}5}"

    Examples:
      | case         | more                                    | error                             |
      | unknown-id   | , "cell_id": "nope"                     | no cell with id \"nope\"          |
      | past-the-end | , "cell_index": 2                       | cell_index 2 out of range (0-1)   |
      | negative     | , "cell_index": -1                      | cell_index -1 out of range (0-1)  |
      | no-choice    |                                         | cell_id or cell_index is required |
      | delete-what  | , "edit_mode": "delete"                 | cell_id or cell_index is required |
      | unknown-mode | , "cell_index": 0, "edit_mode": "merge" | unknown edit_mode \"merge\"       |

  @id:not-a-notebook @core @req:CELL-2
  Scenario: A file that is no notebook
    Given a file "t.ipynb" with "plain text"
    When I call notebook_edit with {"path": "t.ipynb", "cell_index": 0, "new_source": "x"}
    Then the error is "notebook_edit: t.ipynb is not a notebook: {{*}}"

  @id:notebook-path-required @core @req:TOOL-5
  Scenario: A path is required
    When I call notebook_edit with {"cell_index": 0, "new_source": "x"}
    Then the error is "notebook_edit: path is required"

  @id:cell-needs-source @strict @req:CELL-3
  Scenario: Replacing without new_source does not empty the cell
    When I call notebook_edit with {"path": "n.ipynb", "cell_id": "calc"}
    Then the error is "notebook_edit: {{*}}new_source{{*}}"
    And the file "n.ipynb" holds "{{*}}1+1{{*}}"

  @id:cell-id @strict @req:CELL-3 @needs:read
  Scenario Outline: A new cell has an id from format 4.5 on: 4.<minor>
    Given a file "e.ipynb" with "{\"cells\": [], \"metadata\": {}, \"nbformat\": 4, \"nbformat_minor\": <minor>}"
    When I call notebook_edit with {"path": "e.ipynb", "edit_mode": "insert", "new_source": "x"}
    And I call read with {"path": "e.ipynb"}
    Then the result is the JSON {"metadata": {}, "nbformat": 4, "nbformat_minor": <minor>, "cells": [{"cell_type": "code", "execution_count": null, "metadata": {}, "outputs": [], "source": ["x"]<id>}]}

    Examples:
      | minor | id              |
      | 4     |                 |
      | 5     | , "id": "{{*}}" |

  @id:cell-bytes @strict @req:CELL-3
  Scenario: Other cells keep their key order, numbers and characters
    Given a file "k.ipynb" with "{\"nbformat\": 4, \"cells\": [{}, {\"z\": 1.0, \"big\": 12345678901234567890, \"a\": \"é <&> \\u00e9\"}]}"
    When I call notebook_edit with {"path": "k.ipynb", "edit_mode": "delete", "cell_index": 0}
    Then the file "k.ipynb" holds "{\n \"nbformat\": 4,\n \"cells\": [\n  {\n   \"z\": 1.0,\n   \"big\": 12345678901234567890,\n   \"a\": \"é <&> \\u00e9\"\n  }\n ]\n}\n"
