//! A toolparity driver for the toolnexus crate.
//!
//! This file speaks JSON-RPC on stdin and stdout, and `port.rs` calls the
//! crate. To drive another port, change `port.rs` and the dependency.

mod port;

use std::collections::HashMap;
use std::io::Write;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use port::Session;

const PARSE_ERROR: i32 = -32700;
const INVALID_REQUEST: i32 = -32600;
const UNKNOWN_METHOD: i32 = -32601;
const INVALID_PARAMS: i32 = -32602;
const FAILED: i32 = -32000;

/// How long calls may go on after the input has ended.
const LAST_CALLS: Duration = Duration::from_millis(500);

/// How long cancelled calls get to stop their commands: the default grace, and a little more.
const STOPPING: Duration = Duration::from_millis(2300);

#[derive(Default)]
struct Driver {
    session: Option<Arc<Session>>,
    /// The token of each request under way, by its id.
    tokens: Arc<Mutex<HashMap<String, CancellationToken>>>,
    tasks: TaskTracker,
}

impl Driver {
    async fn handle(&mut self, mut request: Value) {
        let is_notification = request.get("id").is_none();
        let id = request["id"].take();
        let params = request["params"].take();
        let method = request["method"].as_str().unwrap_or_default();
        match method {
            "cancel" if is_notification => self.cancel(&params["id"]),
            _ if is_notification => {} // it gets no reply, so nobody waits for its work
            _ if !params.is_object() && !params.is_null() => {
                refuse(&id, INVALID_PARAMS, "params must be an object");
            }
            "cancel" => {
                self.cancel(&params["id"]);
                reply(&id, Ok(json!({})));
            }
            "hello" => reply(&id, Ok(port::hello())),
            "open" => reply(&id, self.open(&params["config"]).await),
            "close" => {
                self.close().await;
                reply(&id, Ok(json!({})));
            }
            "tools" | "shapes" | "call" | "list" | "kill" | "closeAll" => {
                self.start(id, method.to_owned(), params);
            }
            _ => refuse(&id, UNKNOWN_METHOD, &format!("unknown method {method:?}")),
        }
    }

    async fn open(&mut self, config: &Value) -> Result<Value, String> {
        self.close().await;
        self.session = Some(Arc::new(Session::open(config).await?));
        Ok(json!({}))
    }

    /// Runs a request that may block, beside the others.
    fn start(&self, id: Value, method: String, params: Value) {
        let Some(session) = self.session.clone() else {
            return refuse(&id, FAILED, "no toolkit is open; send open first");
        };
        let token = CancellationToken::new();
        let tokens = self.tokens.clone();
        tokens.lock().unwrap().insert(id_key(&id), token.clone());
        self.tasks.spawn(async move {
            let outcome = match method.as_str() {
                "tools" => Ok(session.tools()),
                "shapes" => Ok(session.shapes()),
                "call" => session.call(params, token).await,
                "list" => session.list(),
                "kill" => session.kill(&params["id"]).await,
                _ => session.close_all().await,
            };
            tokens.lock().unwrap().remove(&id_key(&id));
            reply(&id, outcome);
        });
    }

    fn cancel(&self, id: &Value) {
        if let Some(token) = self.tokens.lock().unwrap().get(&id_key(id)) {
            token.cancel();
        }
    }

    async fn close(&mut self) {
        for token in self.tokens.lock().unwrap().values() {
            token.cancel();
        }
        if let Some(session) = self.session.take() {
            session.close().await;
        }
    }

    async fn await_calls(&self, patience: Duration) {
        self.tasks.close();
        let _ = tokio::time::timeout(patience, self.tasks.wait()).await;
    }
}

fn is_request(value: &Value) -> bool {
    let id = &value["id"];
    let has_valid_id = id.is_null() || id.is_number() || id.is_string();
    value["jsonrpc"] == "2.0" && value["method"].is_string() && has_valid_id
}

/// Gives the same text for two spellings of one id, such as 1 and 1.0.
fn id_key(id: &Value) -> String {
    id.as_f64()
        .map_or_else(|| id.to_string(), |number| number.to_string())
}

fn reply(id: &Value, outcome: Result<Value, String>) {
    match outcome {
        Ok(result) => send(&json!({"jsonrpc": "2.0", "id": id, "result": result})),
        Err(message) => refuse(id, FAILED, &message),
    }
}

fn refuse(id: &Value, code: i32, message: &str) {
    send(&json!({"jsonrpc": "2.0", "id": id, "error": {"code": code, "message": message}}));
}

fn send(message: &Value) {
    let line = format!("{message}\n");
    // If the runner is gone, the input ends too.
    let _ = std::io::stdout().write_all(line.as_bytes());
}

// The crate's file tools block their thread. With one thread for each CPU, a
// few of them would hold up every other request.
#[tokio::main(worker_threads = 8)]
async fn main() {
    let mut driver = Driver::default();
    let mut lines = BufReader::new(tokio::io::stdin()).lines();
    while let Ok(Some(line)) = lines.next_line().await {
        match serde_json::from_str::<Value>(&line) {
            Ok(request) if is_request(&request) => driver.handle(request).await,
            Ok(_) => refuse(&Value::Null, INVALID_REQUEST, "not a JSON-RPC 2.0 request"),
            Err(_) if line.trim().is_empty() => {}
            Err(_) => refuse(&Value::Null, PARSE_ERROR, "not JSON"),
        }
    }
    driver.await_calls(LAST_CALLS).await;
    let deadline = tokio::time::Instant::now() + STOPPING;
    driver.close().await;
    driver
        .await_calls(deadline - tokio::time::Instant::now())
        .await;
    // Returning would wait for a tool that is blocked for good.
    std::process::exit(0);
}
