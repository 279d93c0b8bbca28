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

  @id:search-default-limit @req:WEB-5 @default:websearch.limit=5
  Scenario: The default limit is 5
    Given the options {"webSearch": {"results": [{"title": "Of {limit}", "url": "u"}]}}
    When I call websearch with {"query": "q"}
    Then the result is "1. Of 5\n   u"

  @id:search-odd-limit @req:WEB-6
  Scenario Outline: The limit <limit> means <used>
    Given the options {"webSearch": {"results": [{"title": "Of {limit}", "url": "u"}, {"title": "2", "url": "u"}, {"title": "3", "url": "u"}, {"title": "4", "url": "u"}, {"title": "5", "url": "u"}, {"title": "6", "url": "u"}]}}
    When I call websearch with {"query": "q", "limit": <limit>}
    Then the result is "1. Of <used>\n   u\n\n2. 2\n{{*}}<count>. <count>\n   u"
    And the metadata has {"count": <count>}

    Examples:
      | limit | used | count |
      | 0     | 5    | 5     |
      | -1    | 5    | 5     |
      | 3.9   | 3    | 3     |
      | 100   | 100  | 6     |

  @id:search-as-given @req:WEB-5
  Scenario: The query and the hits are passed on unchanged, and an empty snippet is none
    Given the options {"webSearch": {"results": [{"title": "[{query}]", "url": "z?a=1&b=é", "snippet": " <b>a</b>\n&amp; "}, {"title": "", "url": "a", "snippet": ""}]}}
    When I call websearch with {"query": " É+\"a  b\" "}
    Then the result is "1. [ É+\"a  b\" ]\n   z?a=1&b=é\n    <b>a</b>\n&amp; \n\n2. \n   a"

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

  @id:query-blank @req:WEB-6
  Scenario: A query of white space is none
    Given the options {"webSearch": {"results": []}}
    When I call websearch with {"query": " \t\n"}
    Then the error is "websearch: query is required"
