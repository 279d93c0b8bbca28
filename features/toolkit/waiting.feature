Feature: Defaults that take long to show
  Only a thorough run has these scenarios. They stand together so that they wait at the same time.

  @id:default-timeout @core @req:CMD-3 @needs:bash @default:bash.timeout=60000 @waits:60s
  Scenario: A command has a minute
    When I run "{{probe}} a"
    Then the error is "bash: command timed out after 60000ms\n"
    And the call took at least 60000 ms
    And the call took less than 64000 ms

  @id:long-timeouts @core @req:JOB-5 @req:CMD-3 @needs:background @waits:62s
  Scenario: A job has no default timeout, and a command may ask for more than a minute
    Given the options {"background": true}
    When I start "{{probe}} job"
    And I call bash with {"command": "sleep 62; echo ok", "timeout": 120000}
    Then the result is "ok\n"
    And the probe "job" is alive

  @id:default-wait @extension @req:EXT-2 @needs:background @needs:wait @waits:60s
  Scenario: until without wait has a minute
    Given the options {"background": true, "extensions": ["wait"]}
    When I start "{{probe}} a"
    And I call bash_output with {"id": "bg1", "until": "never"}
    Then the result is "\n[status: running]"
    And the call took at least 60000 ms
    And the call took less than 64000 ms

  @id:fetch-default-timeout @core @req:WEB-1 @needs:webfetch @default:webfetch.timeout=30 @waits:30s
  Scenario: webfetch has 30 seconds
    Given the server answers "/p" with {"stall": "headers"}
    When I call webfetch with {"url": "{{url}}/p"}
    Then the error is "webfetch: {{*}}"
    And the call took at least 29900 ms
    And the call took less than 30900 ms

  @id:search-program-timeout @strict @req:WEB-7 @needs:websearch @needs:searchCommand @waits:60s
  Scenario: A search program has a minute
    Given the options {"webSearch": {"command": ["sh", "-c", "exec {{probe}} a"]}}
    When I call websearch with {"query": "q"}
    Then the error is "websearch: {{*}}"
    And the call took at least 59900 ms
    And the call took less than 64000 ms
    And the probe "a" is gone
