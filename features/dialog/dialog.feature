@core
Feature: question and todowrite

  @id:question-pending @req:ASK-1 @needs:question
  Scenario Outline: A question is pending: <case>
    When I call question with {"questions": <questions>}
    Then the error is "<prompt>"
    And the metadata has {"pending": {"id": "{{*}}", "kind": "question", "prompt": "<prompt>", "data": {"questions": <questions>}}}

    Examples:
      | case       | questions                                                                                  | prompt                              |
      | open       | [{"question": "Why?", "header": "Reason"}]                                                 | Why?                                |
      | options    | [{"question": "Which?", "options": ["a", "b"], "multiple": true}]                          | Which? (options: a, b)              |
      | no-options | [{"question": "Which?", "options": []}]                                                    | Which?                              |
      | several    | [{"question": "Où?"}, {"question": "When?", "options": ["now"], "rank": 2}]                | Où?\nWhen? (options: now)           |
      | as-given   | [{"question": " <a>\n", "header": "", "options": ["z, y", "", "z, y"], "multiple": false}] | \u0020<a>\n (options: z, y, , z, y) |
      | empty-text | [{"question": ""}, {"question": "b"}]                                                      | \nb                                 |
      | none       | []                                                                                         |                                     |

  @id:question-answered @req:ASK-1 @needs:question
  Scenario Outline: An answer comes back as JSON: <case>
    When I call question with {"questions": [{"question": "Why?"}]}
    And I answer with <answer>
    Then the result is the JSON <json>
    And the metadata has {"pending": null}

    Examples:
      | case    | answer                                                                           | json                                                       |
      | data    | {"ok": true, "data": {"answers": ["é <b>"], "n": 2.5}}                           | {"n": 2.5, "answers": ["é <b>"]}                           |
      | no-data | {"ok": true}                                                                     | {}                                                         |
      | falsy   | {"ok": true, "data": {"a": null, "b": false, "c": 0, "d": "", "e": [], "f": {}}} | {"a": null, "b": false, "c": 0, "d": "", "e": [], "f": {}} |
      | escapes | {"ok": true, "data": {"a": "\"\\\\\n😀"}}                                        | {"a": "\"\\\\\n😀"}                                        |
      | not-ok  | {"ok": false, "data": {"why": "later"}}                                          | {"why": "later"}                                           |

  @id:question-answer-alone @req:ASK-2 @needs:question
  Scenario: An answer needs no questions
    When I call question with {"questions": [{"question": "Why?"}]}
    And without the arguments, I answer with {"ok": true, "data": {"a": 1}}
    Then the result is the JSON {"a": 1}

  @id:question-asked-again @req:ASK-1 @needs:question
  Scenario: An answer serves one call only
    When I call question with {"questions": [{"question": "Why?"}]}
    And I answer with {"ok": true}
    And I call question with {"questions": [{"question": "Why?"}]}
    Then the error is "Why?"

  @id:todos @req:TODO-1 @needs:todowrite
  Scenario Outline: The list is shown and returned: <case>
    When I call todowrite with {"todos": [{"id": "0", "text": "earlier", "completed": false}]}
    And I call todowrite with {"todos": <todos>}
    Then the result is "<output>"
    And the metadata has {"todos": <todos>}

    Examples:
      | case     | todos                                                                                             | output                  |
      | empty    | []                                                                                                | (no todos)              |
      | mixed    | [{"id": "2", "text": "b", "completed": true}, {"id": "1", "text": "à", "completed": false}]       | [x] b\n[ ] à            |
      | extra    | [{"id": "1", "text": "a", "completed": false, "priority": "high"}]                                | [ ] a                   |
      | as-given | [{"id": "1", "text": " a\n<b> ", "completed": false}, {"id": "1", "text": "", "completed": true}] | [ ]  a\n<b> \n[x]\u0020 |
