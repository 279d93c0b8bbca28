@core
Feature: question and todowrite

  @id:question-pending @req:ASK-1 @needs:question
  Scenario Outline: A question is pending: <case>
    When I call question with {"questions": <questions>}
    Then the error is "<prompt>"
    And the metadata has {"pending": {"id": "{{*}}", "kind": "question", "prompt": "<prompt>", "data": {"questions": <questions>}}}

    Examples:
      | case       | questions                                                                   | prompt                    |
      | open       | [{"question": "Why?", "header": "Reason"}]                                  | Why?                      |
      | options    | [{"question": "Which?", "options": ["a", "b"], "multiple": true}]           | Which? (options: a, b)    |
      | no-options | [{"question": "Which?", "options": []}]                                     | Which?                    |
      | several    | [{"question": "Où?"}, {"question": "When?", "options": ["now"], "rank": 2}] | Où?\nWhen? (options: now) |

  @id:question-answered @req:ASK-1 @needs:question
  Scenario Outline: An answer comes back as JSON: <case>
    When I call question with {"questions": [{"question": "Why?"}]}
    And I answer with <answer>
    Then the result is the JSON <json>
    And the metadata has {"pending": null}

    Examples:
      | case    | answer                                                 | json                             |
      | data    | {"ok": true, "data": {"answers": ["é <b>"], "n": 2.5}} | {"n": 2.5, "answers": ["é <b>"]} |
      | no-data | {"ok": true}                                           | {}                               |

  @id:todos @req:TODO-1 @needs:todowrite
  Scenario Outline: The list is shown and returned: <case>
    When I call todowrite with {"todos": [{"id": "0", "text": "earlier", "completed": false}]}
    And I call todowrite with {"todos": <todos>}
    Then the result is "<output>"
    And the metadata has {"todos": <todos>}

    Examples:
      | case  | todos                                                                                       | output       |
      | empty | []                                                                                          | (no todos)   |
      | mixed | [{"id": "2", "text": "b", "completed": true}, {"id": "1", "text": "à", "completed": false}] | [x] b\n[ ] à |
      | extra | [{"id": "1", "text": "a", "completed": false, "priority": "high"}]                          | [ ] a        |
