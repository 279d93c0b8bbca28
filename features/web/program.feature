@strict @req:WEB-7 @needs:websearch @needs:searchCommand
Feature: A program as the search provider

  @id:search-program
  Scenario: It gets the query and the limit as two more arguments
    Given a file "search" with "printf '[{\"title\": \"%s|%s|%s\", \"url\": \"u\", \"snippet\": \"s\"}]' \"$@\""
    And the options {"webSearch": {"command": ["sh", "{{dir}}/search", "own"]}}
    When I call websearch with {"query": "a $b; c", "limit": 3}
    Then the result is "1. own|a $b; c|3\n   u\n   s"

  @id:search-program-fails
  Scenario Outline: Its failure is an error that gives the cause: <case>
    Given the options {"webSearch": {"command": <command>}}
    When I call websearch with {"query": "q"}
    Then the error is "websearch: {{*}}<cause>{{*}}"

    Examples:
      | case    | command                                            | cause    |
      | exit    | ["sh", "-c", "echo []; echo no quota >&2; exit 1"] | no quota |
      | no-json | ["echo"]                                           | JSON     |
      | missing | ["{{dir}}/nowhere"]                                | nowhere  |
