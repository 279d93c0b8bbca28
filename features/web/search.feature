@core @needs:websearch
Feature: websearch

  @id:search-hits @req:WEB-5
  Scenario: Hits are numbered, with a snippet where there is one
    Given the options {"webSearch": {"results": [{"title": "On {query}", "url": "u1", "snippet": "s1"}, {"title": "Two", "url": "u2"}]}}
    When I call websearch with {"query": "pipes"}
    Then the result is "1. On pipes\n   u1\n   s1\n\n2. Two\n   u2"
    And the metadata has {"count": 2, "results": [{"title": "On pipes", "url": "u1", "snippet": "s1"}, {"title": "Two", "url": "u2"}]}

  @id:search-hits-limit @req:WEB-5
  Scenario: The limit is passed on, and enforced
    Given the options {"webSearch": {"results": [{"title": "Of {limit}", "url": "u1"}, {"title": "Two", "url": "u2"}]}}
    When I call websearch with {"query": "q", "limit": 1}
    Then the result is "1. Of 1\n   u1"
    And the metadata has {"count": 1, "results": [{"url": "u1"}]}

  @id:search-default-limit @req:WEB-5
  Scenario: The default limit is 5
    Given the options {"webSearch": {"results": [{"title": "Of {limit}", "url": "u"}]}}
    When I call websearch with {"query": "q"}
    Then the result is "1. Of 5\n   u"

  @id:search-none @req:WEB-5
  Scenario: No hits is no error
    Given the options {"webSearch": {"results": []}}
    When I call websearch with {"query": "q"}
    Then the result is "No results."
    And the metadata has {"count": 0}

  @id:search-fails @req:WEB-5
  Scenario: The failure of the provider is reported
    Given the options {"webSearch": {"error": "quota used up"}}
    When I call websearch with {"query": "q"}
    Then the error is "websearch: {{*}}quota used up"

  @id:query-required @req:TOOL-5
  Scenario: A query is required
    Given the options {"webSearch": {"results": []}}
    When I call websearch with {"query": ""}
    Then the error is "websearch: query is required"
