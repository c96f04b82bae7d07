//! Keeps a sound device open. Devices can block for long, so all of it happens on one thread.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::{Audio, Mixer};

/// The wait before another try at a device starts here, and doubles.
const FIRST_WAIT: Duration = Duration::from_millis(50);
const LONGEST_WAIT: Duration = Duration::from_secs(10);

/// A sound output that may come, go and change. Its methods run on a thread of their own.
pub trait SoundDevice: Send + 'static {
    /// Sound plays for as long as this lives.
    type Stream;

    /// Finds the output to use now, and gives its frames a second.
    fn find(&mut self) -> Result<u32, String>;

    /// Starts pulling from `source`, for the output just found.
    fn play(&mut self, source: SoundSource) -> Result<Self::Stream, String>;
}

/// What a [`SoundDevice`] plays.
#[derive(Clone)]
pub struct SoundSource {
    mixer: Arc<Mutex<Mixer>>,
    to_worker: Sender<Message>,
    stream: u64,
}

impl SoundSource {
    /// See [`Mixer::fill`]. It never waits.
    pub fn fill(&self, samples: &mut [f32]) {
        match self.mixer.try_lock() {
            Ok(mut mixer) => mixer.fill(samples),
            Err(_) => samples.fill(0.0),
        }
    }

    /// Says that the stream has stopped for good, so that another is opened.
    pub fn report_loss(&self) {
        // It fails only once the player has gone.
        let _ = self.to_worker.send(Message::Lost { stream: self.stream });
    }
}

enum Message {
    Held(bool),
    Lost {
        stream: u64,
    },
    /// Dropping the last mixer's [`Audio`] waits for its decoding, which a frame must not.
    Mixer {
        mixer: Box<Mixer>,
        retired: Option<Audio>,
    },
    Quit,
}

pub enum Notice {
    /// Answer with [`Output::supply`].
    WantsMixer { sample_rate: u32 },
    /// The first of a run of failures.
    Silent(String),
}

/// The player's end of the thread.
pub struct Output {
    to_worker: Sender<Message>,
    notices: Receiver<Notice>,
    thread: Option<JoinHandle<()>>,
}

impl Output {
    pub fn start(device: impl SoundDevice, held: bool) -> io::Result<Self> {
        let (to_worker, messages) = mpsc::channel();
        let (to_player, notices) = mpsc::channel();
        let to_self = to_worker.clone();
        let thread = thread::Builder::new().name("katagami-sound".to_owned()).spawn(move || {
            let (state, mixer, streams, failures) = (State::Due, None, 0, 0);
            Worker { state, device, to_self, to_player, held, mixer, streams, failures }
                .run(&messages);
        })?;
        Ok(Self { to_worker, notices, thread: Some(thread) })
    }

    pub fn notice(&self) -> Option<Notice> {
        self.notices.try_recv().ok()
    }

    pub fn supply(&self, mixer: Mixer, retired: Option<Audio>) {
        self.send(Message::Mixer { mixer: Box::new(mixer), retired });
    }

    /// A held device is closed: it costs no battery, and the system may have stopped it anyway.
    pub fn set_held(&self, held: bool) {
        self.send(Message::Held(held));
    }

    fn send(&self, message: Message) {
        // It fails only after a panic in the device, which has cost only the sound.
        let _ = self.to_worker.send(message);
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        self.send(Message::Quit);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

enum State<Stream> {
    /// To be opened as soon as it is not held.
    Due,
    AwaitingMixer {
        sample_rate: u32,
    },
    Playing {
        _stream: Stream,
    },
    Failed,
}

struct Worker<D: SoundDevice> {
    state: State<D::Stream>,
    device: D,
    to_self: Sender<Message>,
    to_player: Sender<Notice>,
    held: bool,
    /// With its sample rate. It outlasts a hold, so that sounds go on from where they were.
    mixer: Option<(u32, Arc<Mutex<Mixer>>)>,
    /// How many have been opened. The last one's number tells its loss from an earlier one's.
    streams: u64,
    failures: u32,
}

impl<D: SoundDevice> Worker<D> {
    fn run(mut self, messages: &Receiver<Message>) {
        loop {
            if matches!(self.state, State::Due) && !self.held {
                self.state = self.open().unwrap_or_else(|cause| self.fail(cause));
            }
            let message = match self.state {
                State::Failed => messages.recv_timeout(self.wait()).ok(),
                _ => messages.recv().ok(),
            };
            match message {
                Some(Message::Quit) => return,
                Some(message) => self.obey(message),
                None => self.state = State::Due,
            }
        }
    }

    fn obey(&mut self, message: Message) {
        match (message, &self.state) {
            (Message::Held(held), State::AwaitingMixer { .. }) => self.held = held,
            (Message::Held(held), _) => (self.held, self.state) = (held, State::Due),
            (Message::Lost { stream }, State::Playing { .. }) if stream == self.streams => {
                // The game goes on meanwhile, so the next stream needs a mixer that joins it.
                (self.state, self.mixer) = (State::Failed, None);
            }
            (Message::Mixer { mixer, retired }, &State::AwaitingMixer { sample_rate }) => {
                self.mixer = Some((sample_rate, Arc::new(Mutex::new(*mixer))));
                self.state = State::Due;
                drop(retired);
            }
            _ => {}
        }
    }

    fn open(&mut self) -> Result<State<D::Stream>, String> {
        let sample_rate = self.device.find()?;
        let Some((_, mixer)) = self.mixer.as_ref().filter(|(rate, _)| *rate == sample_rate) else {
            self.notify(Notice::WantsMixer { sample_rate });
            return Ok(State::AwaitingMixer { sample_rate });
        };
        self.streams += 1;
        let (mixer, to_worker) = (mixer.clone(), self.to_self.clone());
        let _stream = self.device.play(SoundSource { mixer, to_worker, stream: self.streams })?;
        self.failures = 0;
        Ok(State::Playing { _stream })
    }

    fn fail(&mut self, cause: String) -> State<D::Stream> {
        if self.failures == 0 {
            self.notify(Notice::Silent(cause));
        }
        (self.failures, self.mixer) = (self.failures.saturating_add(1), None);
        State::Failed
    }

    fn wait(&self) -> Duration {
        FIRST_WAIT.saturating_mul(2_u32.saturating_pow(self.failures)).min(LONGEST_WAIT)
    }

    fn notify(&self, notice: Notice) {
        // The player's end lives until this thread has been joined.
        let _ = self.to_player.send(notice);
    }
}
