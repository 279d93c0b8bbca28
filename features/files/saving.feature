@strict @needs:write @needs:edit @needs:apply_patch @needs:notebook_edit
Feature: A change is whole or absent, and keeps the file what it is

  Background:
    Given the options {"notebookEdit": true}
    And a file "d/f" with "{\"cells\": [],\n\"old\": 1}\n"

  @id:keeps-mode @req:SAVE-2
  Scenario Outline: <tool> keeps the mode <mode>, whatever the umask
    Given "d/f" is given the mode <mode>
    When I call <tool> with <arguments>
    Then the file "d/f" holds "{{*}}new{{*}}"
    And the file "d/f" has the mode <mode>

    Examples:
      | case      | tool          | mode | arguments                                                                                                      |
      | private   | write         | 600  | {"path": "{{dir}}/d/f", "content": "new"}                                                                      |
      | open      | edit          | 777  | {"path": "{{dir}}/d/f", "oldString": "old", "newString": "new"}                                                |
      | patch     | apply_patch   | 751  | {"patchText": "*** Begin Patch\n*** Update File: {{dir}}/d/f\n+new\n*** End Patch"}                            |
      | rewritten | apply_patch   | 751  | {"patchText": "*** Begin Patch\n*** Delete File: {{dir}}/d/f\n*** Add File: {{dir}}/d/f\n+new\n*** End Patch"} |
      | notebook  | notebook_edit | 640  | {"path": "{{dir}}/d/f", "edit_mode": "insert", "new_source": "new"}                                            |

  @id:keeps-setuid @req:SAVE-2
  Scenario: The setuid bit survives, although a write clears it
    Given the driver has no privileges
    And the files {"single": "old", "linked": "old"}
    And "twin" is a hard link to "linked"
    And "single" is given the mode 4755
    And "linked" is given the mode 4755
    When I call write with {"path": "{{dir}}/single", "content": "new"}
    And I call write with {"path": "{{dir}}/linked", "content": "new"}
    Then the file "single" has the mode 4755
    And the file "linked" has the mode 4755

  @id:new-file-mode @req:SAVE-5
  Scenario Outline: New files and folders follow the umask: <tool>
    Given the driver has the umask 005
    When I call <tool> with <arguments>
    Then the file "e/new" has the mode 662
    And the file "e" has the mode 772

    Examples:
      | tool        | arguments                                                                        |
      | write       | {"path": "{{dir}}/e/new", "content": "a"}                                        |
      | apply_patch | {"patchText": "*** Begin Patch\n*** Add File: {{dir}}/e/new\n+a\n*** End Patch"} |

  @id:new-file-no-umask @req:SAVE-5
  Scenario: Without a umask, a new file has the mode 666 and a new folder 777
    Given the driver has the umask 000
    When I call write with {"path": "{{dir}}/e/new", "content": "a"}
    Then the file "e/new" has the mode 666
    And the file "e" has the mode 777

  @id:keeps-owner @req:SAVE-5
  Scenario Outline: <case> survives a change
    Given "d/f" is given <mark>
    When I call edit with {"path": "{{dir}}/d/f", "oldString": "old", "newString": "new"}
    Then the file "d/f" holds "{{*}}new{{*}}"
    And the file "d/f" has kept its owner and attributes

    Examples:
      | case      | mark                  |
      | owner     | another owner         |
      | attribute | an extended attribute |

  @id:keeps-owner-unprivileged @req:SAVE-5
  Scenario: The owner also survives where it could not be set on a new file
    Given the driver has no privileges
    And "d/f" is given the mode 666
    And "d/f" is given another owner
    When I call write with {"path": "{{dir}}/d/f", "content": "new"}
    Then the file "d/f" holds "new"
    And the file "d/f" has kept its owner and attributes
    And the folder holds ["d/f"]

  @id:move-keeps-owner @req:SAVE-5
  Scenario: A moved file keeps its owner
    Given "d/f" is given another owner
    When I call apply_patch with {"patchText": "*** Begin Patch\n*** Update File: {{dir}}/d/f\n*** Move to: {{dir}}/g\n*** End Patch"}
    And I call apply_patch with {"patchText": "*** Begin Patch\n*** Update File: {{dir}}/g\n*** Move to: {{dir}}/d/f\n*** End Patch"}
    Then the result is "Applied patch: 1 file operation"
    And the file "d/f" has kept its owner and attributes

  @id:hard-link-sizes @req:SAVE-2
  Scenario Outline: A file with two names may become <case>
    Given a file "f" with "0123456789"
    And "twin" is a hard link to "f"
    When I call write with {"path": "{{dir}}/f", "content": "<text>"}
    Then the file "twin" holds "<text>"

    Examples:
      | case   | text            |
      | longer | abcdefghijklmno |
      | empty  |                 |

  @id:patch-through-links @req:SAVE-2 @req:PATCH-3
  Scenario: Updates through a file's links build on each other, and keep the links
    Given a file "f" with "a\nb\nc\n"
    And "hard" is a hard link to "f"
    And "soft" is a symbolic link to "f"
    When I call apply_patch with {"patchText": "*** Begin Patch\n*** Update File: {{dir}}/f\n-a\n+x\n*** Update File: {{dir}}/hard\n-b\n+y\n*** Update File: {{dir}}/soft\n-c\n+z\n*** End Patch"}
    Then the file "f" holds "x\ny\nz\n"
    And the file "hard" holds "x\ny\nz\n"
    And the folder holds ["d/f", "f", "hard", "soft -> f"]

  @id:write-dangling-link @req:SAVE-2
  Scenario: A write to a dangling link creates its target, beside the link
    Given "d/link" is a symbolic link to "target"
    When I call write with {"path": "{{dir}}/d/link", "content": "new"}
    Then the folder holds ["d/f", "d/link -> target", "d/target"]

  @id:read-only-file @req:SAVE-5
  Scenario Outline: <tool> refuses a read-only file
    Given the driver has no privileges
    And "d/f" is given the mode 444
    When I call <tool> with {"path": "{{dir}}/d/f", <change>}
    Then the error is "<tool>: {{*}}"
    And the file "d/f" holds "{{*}}old{{*}}"
    And the folder holds ["d/f"]

    Examples:
      | tool  | change                                 |
      | write | "content": "new"                       |
      | edit  | "oldString": "old", "newString": "new" |

  @id:write-only-file @req:SAVE-5
  Scenario: A file that cannot be read is not taken for a new one
    Given the driver has no privileges
    And "d/f" is given the mode 200
    When I call write with {"path": "{{dir}}/d/f", "content": "new"}
    Then the error is "write: {{*}}"
    Given "d/f" is given the mode 600
    Then the file "d/f" holds "{{*}}old{{*}}"

  @id:read-only-folder @req:SAVE-5
  Scenario: In a read-only folder a file can be changed, but not deleted
    Given the driver has no privileges
    And "d" is given the mode 555
    When I call write with {"path": "{{dir}}/d/f", "content": "new"}
    Then the file "d/f" holds "new"
    When I call apply_patch with {"patchText": "*** Begin Patch\n*** Delete File: {{dir}}/d/f\n*** End Patch"}
    Then the error is "apply_patch: {{*}}"

  @id:full-disk @req:SAVE-5
  Scenario Outline: A write on a full disk changes nothing: <case>
    Given the driver has a nearly full disk
    And a file "linked" with "old"
    And "twin" is a hard link to "linked"
    When I call write with {"path": "{{dir}}/<path>", "content": "{{2200000*x}}"}
    Then the error is "write: {{*}}"
    And the folder holds ["d/f", "linked", "twin"]
    And the file "d/f" holds "{\"cells\": [],\n\"old\": 1}\n"
    And the file "twin" holds "old"

    Examples:
      | case     | path    |
      | existing | d/f     |
      | linked   | linked  |
      | new      | e/g/new |

  @id:full-disk-patch @req:SAVE-3
  Scenario: A patch that fills the disk is rolled back, with modes and links
    Given the driver has a nearly full disk
    And the files {"plain": "a\n", "linked": "a\nb\nc\n", "deleted": "a\n"}
    And "twin" is a hard link to "linked"
    And "deleted" is given the mode 750
    When I call apply_patch with {"patchText": "*** Begin Patch\n*** Update File: {{dir}}/plain\n-a\n+x\n*** Update File: {{dir}}/linked\n-a\n-b\n+x\n*** Delete File: {{dir}}/deleted\n*** Add File: {{dir}}/e/new\n+n\n*** Update File: {{dir}}/d/f\n+{{2200000*x}}\n*** End Patch"}
    Then the error is "apply_patch: {{*}}"
    And the folder holds ["d/f", "deleted", "linked", "plain", "twin"]
    And the file "plain" holds "a\n"
    And the file "twin" holds "a\nb\nc\n"
    And the file "deleted" has the mode 750

  @id:write-no-file-name @req:SAVE-5
  Scenario Outline: A path that can name no file leaves nothing behind: <case>
    When I call write with {"path": "{{dir}}/<path>", "content": "a"}
    Then the error is "write: {{*}}"
    And the folder holds ["d/f"]

    Examples:
      | case        | path        |
      | final-slash | new/        |
      | too-long    | e/{{256*n}} |

  @id:change-a-pipe @req:READ-4
  Scenario Outline: <tool> refuses a pipe at once
    Given "pipe" is a named pipe
    When I call <tool> with {"path": "{{dir}}/pipe", <change>}
    Then the error is "<tool>: {{*}}"

    Examples:
      | tool  | change                             |
      | write | "content": "x"                     |
      | edit  | "oldString": "a", "newString": "b" |

  @id:concurrent-patches @req:SAVE-3
  Scenario: Concurrent patches are all applied
    Given a file "f" with "1\n2\n3\n4\n5\n6\n7\n8\n9\n{{200000*.}}"
    When I call apply_patch 9 times at once with {"patchText": "*** Begin Patch\n*** Update File: {{dir}}/f\n-{{i}}\n+x\n*** End Patch"}
    Then the file "f" holds "{{9*x\n}}{{200000*.}}"

  @id:concurrent-spellings @req:SAVE-3
  Scenario: Concurrent edits are all applied, however they spell the path
    Given a file "f" with "(1)(2)(3)(4)(5)(6)(7)(8){{200000*.}}"
    And 8 files "via{{i}}/keep" with ""
    When I call edit 8 times at once with {"path": "{{dir}}/via{{i}}/../f", "oldString": "({{i}})", "newString": "x"}
    Then the file "f" holds "{{8*x}}{{200000*.}}"

  @id:concurrent-cells @req:SAVE-3
  Scenario: Concurrent changes to a notebook are all applied
    Given a file "n.ipynb" with "{\"cells\": [], \"padding\": \"{{200000*.}}\"}"
    When I call notebook_edit 9 times at once with {"path": "{{dir}}/n.ipynb", "edit_mode": "insert", "new_source": "x"}
    And I call notebook_edit with {"path": "{{dir}}/n.ipynb", "edit_mode": "delete", "cell_index": 0}
    Then the metadata has {"cells": 8}

  @id:files-no-descriptor-leak @req:SAVE-5 @needs:read @needs:grep @needs:glob @needs:baseDir @needs:confineToBaseDir
  Scenario: The file tools keep no file open
    Given the driver has the descriptor limit 64
    And the options {"confineToBaseDir": true}
    And 70 files "many/{{i}}/f" with "a"
    When I call read 70 times in a row with {"path": "d/f", "limit": 1}
    And I call edit 70 times in a row with {"path": "d/f", "oldString": "1", "newString": "1", "replaceAll": true}
    And I call glob 70 times in a row with {"path": "d", "pattern": "*"}
    And I call grep 70 times in a row with {"path": "d/f", "pattern": "old"}
    And I call grep with {"path": "many", "pattern": "a"}
    Then the metadata has {"count": 70}
