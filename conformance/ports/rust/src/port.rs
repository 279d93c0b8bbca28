//! The calls into the crate. Results pass through unchanged: if the driver
//! corrected one, the suite would test the driver instead of the port.

use std::sync::Arc;

use serde_json::{Value, json};
use tokio_util::sync::CancellationToken;
use toolnexus::builtins::{BackgroundShells, WebSearchFn, WebSearchResult, builtin_shell};
use toolnexus::{
    BuiltinsConfig, Tool, ToolContext, Toolkit, ToolkitOptions, create_toolkit, define_tool,
};

const CAPABILITIES: [&str; 25] = [
    "bash",
    "read",
    "write",
    "edit",
    "grep",
    "glob",
    "webfetch",
    "question",
    "apply_patch",
    "todowrite",
    "websearch",
    "notebook_edit",
    "background",
    "shell",
    "baseDir",
    "confineToBaseDir",
    "killGraceMs",
    "hints",
    "grepContext",
    "fileChanges",
    "truncation",
    "hostTools",
    "toolkitShell",
    "providerShapes",
    "cancelledCall",
];

pub fn hello() -> Value {
    json!({
        "protocol": 1,
        "name": "toolnexus-rust",
        "version": locked_version("toolnexus").unwrap_or("unknown"),
        "capabilities": CAPABILITIES,
    })
}

/// Finds the version of a crate that this driver was built with.
fn locked_version(name: &str) -> Option<&'static str> {
    let heading = format!("name = \"{name}\"");
    let mut lines = include_str!("../Cargo.lock").lines();
    lines.find(|line| *line == heading)?;
    lines.next()?.split('"').nth(1)
}

/// One open toolkit.
pub struct Session {
    toolkit: Toolkit,
    config: BuiltinsConfig,
}

impl Session {
    pub async fn open(options: &Value) -> Result<Self, String> {
        let mut config = BuiltinsConfig::from_value(options);
        if options["background"] == true {
            config.background = Some(Arc::new(BackgroundShells::new()));
        }
        config.web_search = options.get("webSearch").cloned().map(search_provider);
        let toolkit = create_toolkit(ToolkitOptions {
            builtins: Some(config.clone()),
            extra_tools: items(&options["hostTools"]).map(host_tool).collect(),
            ..Default::default()
        })
        .await
        .map_err(|error| error.to_string())?;
        Ok(Self { toolkit, config })
    }

    pub fn tools(&self) -> Value {
        let tools: Vec<Value> = self.toolkit.tools().iter().map(describe).collect();
        json!({"tools": tools, "shell": builtin_shell(&self.config).ok()})
    }

    pub fn shapes(&self) -> Value {
        json!({
            "openai": self.toolkit.to_openai(),
            "anthropic": self.toolkit.to_anthropic(),
            "gemini": self.toolkit.to_gemini(),
        })
    }

    pub async fn call(&self, mut params: Value, token: CancellationToken) -> Result<Value, String> {
        if params["cancelled"] == true {
            token.cancel();
        }
        let answer = serde_json::from_value(params["answer"].take());
        let context = ToolContext {
            cancel: token,
            answer: answer.map_err(|error| format!("the answer: {error}"))?,
            ..Default::default()
        };
        let arguments = params["arguments"].take();
        let name = text(&params["name"]);
        Ok(json!(self.toolkit.execute(&name, arguments, context).await))
    }

    pub fn list(&self) -> Result<Value, String> {
        let shells = self.registry()?.list().into_iter().map(|shell| {
            json!({
                "id": shell.id,
                "command": shell.command,
                "started": humantime::format_rfc3339_nanos(shell.started).to_string(),
                "running": shell.running,
                "exitCode": shell.exit_code,
                "killed": shell.killed,
            })
        });
        Ok(json!({"shells": shells.collect::<Vec<Value>>()}))
    }

    pub async fn kill(&self, id: &Value) -> Result<Value, String> {
        self.registry()?.kill(&text(id)).await?;
        Ok(json!({}))
    }

    pub async fn close_all(&self) -> Result<Value, String> {
        self.registry()?.close_all().await;
        Ok(json!({}))
    }

    pub async fn close(&self) {
        if let Some(registry) = &self.config.background {
            registry.close_all().await;
        }
        self.toolkit.close().await;
    }

    fn registry(&self) -> Result<&BackgroundShells, &'static str> {
        let registry = self.config.background.as_deref();
        registry.ok_or("the toolkit was opened without background")
    }
}

fn describe(tool: &Tool) -> Value {
    json!({
        "name": tool.name,
        "description": tool.description,
        "inputSchema": tool.input_schema,
        "source": tool.source,
        "hints": tool.hints,
    })
}

/// Makes a tool of the host's own, which always gives the same output.
fn host_tool(canned: &Value) -> Tool {
    let output = text(&canned["output"]);
    let run = move |_, _| std::future::ready(Ok::<String, String>(output.clone()));
    define_tool(text(&canned["name"]), "A tool of the host.", None, run)
}

/// Makes the provider that the `webSearch` option describes.
fn search_provider(canned: Value) -> WebSearchFn {
    Arc::new(move |query, limit, _| {
        let hit = |found: &Value| WebSearchResult {
            title: text(&found["title"])
                .replace("{limit}", &limit.to_string())
                .replace("{query}", &query),
            url: text(&found["url"]),
            snippet: text(&found["snippet"]),
        };
        let outcome = match canned.get("error") {
            Some(error) => Err(text(error)),
            None => Ok(items(&canned["results"]).map(hit).collect()),
        };
        Box::pin(std::future::ready(outcome))
    })
}

fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().to_owned()
}

fn items(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}
