//! A small HTTP client, which sends exactly the headers that it is given.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tungstenite::WebSocket;

const PATIENCE: Duration = Duration::from_secs(25);

/// One connection.
pub(crate) struct Client {
    pub address: SocketAddr,
    stream: BufReader<TcpStream>,
}

#[derive(Debug)]
pub(crate) struct Answer {
    pub status: u16,
    pub text: String,
}

impl Answer {
    /// The JSON of an answer that has to be a success.
    #[track_caller]
    pub(crate) fn ok(&self) -> Value {
        assert!(self.status < 300, "{self:?}");
        serde_json::from_str(&self.text).unwrap()
    }
}

/// A game, and a token for it.
#[derive(Clone)]
pub(crate) struct Seat {
    pub path: String,
    pub token: String,
}

impl Seat {
    pub(crate) fn of(answer: &Answer) -> Self {
        let seated = answer.ok();
        let path = format!("/api/games/{}", seated["id"].as_str().unwrap());
        Self { path, token: seated["token"].as_str().unwrap().to_owned() }
    }
}

fn connect(address: SocketAddr) -> TcpStream {
    let stream = TcpStream::connect(address).unwrap();
    stream.set_nodelay(true).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream
}

impl Client {
    pub(crate) fn new(address: SocketAddr) -> Self {
        Self { address, stream: BufReader::new(connect(address)) }
    }

    /// `line` is the method and the path. A `Host` is added unless `headers` has one.
    pub(crate) fn send(&mut self, line: &str, headers: &[&str], body: &[u8]) -> io::Result<Answer> {
        let mut head = format!("{line} HTTP/1.1\r\nContent-Length: {}\r\n", body.len());
        if !headers.iter().any(|header| header.starts_with("Host:")) {
            head += &format!("Host: {}\r\n", self.address);
        }
        head.extend(headers.iter().flat_map(|header| [header, "\r\n"]));
        self.stream.get_mut().write_all(&[head.as_bytes(), b"\r\n", body].concat())?;

        let mut status = None;
        let mut length = 0;
        let mut line = String::new();
        while self.stream.read_line(&mut line)? > 2 {
            status = status.or_else(|| line.get(9..12)?.parse().ok());
            if let Some(value) = line.strip_prefix("content-length:") {
                length = value.trim().parse().map_err(io::Error::other)?;
            }
            line.clear();
        }
        let mut body = vec![0; length];
        self.stream.read_exact(&mut body)?;
        let text = String::from_utf8(body).map_err(io::Error::other)?;
        Ok(Answer { status: status.ok_or(io::ErrorKind::UnexpectedEof)?, text })
    }

    pub(crate) fn get(&mut self, path: &str) -> Answer {
        self.send(&format!("GET {path}"), &[], b"").unwrap()
    }

    pub(crate) fn post(&mut self, path: &str, body: &Value) -> Answer {
        self.send(&format!("POST {path}"), &[], body.to_string().as_bytes()).unwrap()
    }

    pub(crate) fn create(&mut self, variant: &str, seats: &[&str]) -> Seat {
        Seat::of(&self.post("/api/games", &json!({ "variant": variant, "seats": seats })))
    }

    /// Takes the next seat in the game of `host`.
    pub(crate) fn sit(&mut self, host: &Seat, name: &str) -> Seat {
        Seat::of(&self.post(&format!("{}/seats", host.path), &json!({ "name": name })))
    }

    pub(crate) fn try_act(&mut self, seat: &Seat, action: &Value) -> io::Result<Answer> {
        let line = format!("POST {}/actions", seat.path);
        let bearer = format!("Authorization: Bearer {}", seat.token);
        self.send(&line, &[&bearer], action.to_string().as_bytes())
    }

    pub(crate) fn play(&mut self, seat: &Seat, ply: usize, text: &str) -> Answer {
        self.try_act(seat, &json!({ "action": "move", "move": text, "ply": ply })).unwrap()
    }

    pub(crate) fn follow(&self, seat: &Seat) -> Live {
        self.open(&format!("{}/live", seat.path))
    }

    pub(crate) fn open(&self, path: &str) -> Live {
        let url = format!("ws://{}{path}", self.address);
        Live(tungstenite::client(url, connect(self.address)).unwrap().0)
    }
}

/// A game's WebSocket.
pub(crate) struct Live(WebSocket<TcpStream>);

impl Live {
    /// The first view to come that is `wanted`.
    pub(crate) fn until(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        let start = Instant::now();
        while start.elapsed() < PATIENCE {
            // A heartbeat is no JSON.
            let view = serde_json::from_str(self.0.read().unwrap().to_text().unwrap());
            if let Some(view) = view.ok().filter(&wanted) {
                return view;
            }
        }
        panic!("the game did not come to the wanted state");
    }
}

/// The length of a view's history.
pub(crate) fn plies(view: &Value) -> usize {
    view["history"].as_array().unwrap().len()
}

/// One of a view's legal moves.
pub(crate) fn any_move<'a>(view: &'a Value, random: &mut fastrand::Rng) -> Option<&'a str> {
    random.choice(view["legal"].as_array()?)?["move"].as_str()
}
