//! A game's requests and the host's answers. The header takes their kinds from the runtime.

use std::ffi::{CString, c_char};
use std::mem::MaybeUninit;

use katagami::{Answer, AnswerKind, Request, RequestKind};

use crate::convert::{array, c_string, choice_by, optional_text, sized};
use crate::player::{katagami_player, with_session, with_view};
use crate::queue::Queue;
use crate::status::{Result, katagami_status};

/// Something that only the host can do. Its kind says what the texts and the number are. Later
/// versions may add kinds.
#[repr(C)]
pub struct katagami_request {
    pub kind: RequestKind,
    /// Unless this is 0, the game awaits one answer with the same id.
    pub id: u32,
    /// Those that it lacks are empty.
    pub texts: [*const c_char; 3],
    pub number: f64,
}

/// The reply to a request, or news that no request awaits.
#[repr(C)]
pub struct katagami_answer {
    pub size: usize,
    pub kind: MaybeUninit<AnswerKind>,
    /// The request's, in a reply.
    pub id: u32,
    /// Null counts as empty.
    pub texts: [*const c_char; 3],
    pub number: f64,
    pub data: *const u8,
    pub data_length: usize,
}

const _: () = assert!(Request::MOST_TEXTS == 3 && Answer::MOST_TEXTS == 3);

pub(crate) type Requests = Queue<Request, katagami_request, [CString; 3]>;

/// Gives the game's next request of the services in the player's options, or null. Take them all
/// after each frame.
///
/// The request is ours, and lasts until this is next called on the player or the player is freed.
/// The player's thread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn katagami_player_next_request(
    player: *mut katagami_player,
    request: *mut *const katagami_request,
) -> katagami_status {
    unsafe {
        with_session(player, |session| {
            session.requests.lend_next((request, "request"), || session.view.take_requests(), lend)
        })
    }
}

/// Queues an answer, which the game hears in its next step. The player's thread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn katagami_player_answer(
    player: *mut katagami_player,
    answer: *const katagami_answer,
) -> katagami_status {
    unsafe {
        with_view(player, |view| {
            let unwanted = "no open request has that id, or the news is of a service not handled";
            let taken = view.answer(read(answer)?);
            taken.then_some(()).ok_or_else(|| katagami_status::NotFound.saying(unwanted))
        })
    }
}

fn lend(request: Request) -> (katagami_request, [CString; 3]) {
    let kept = std::array::from_fn(|index| c_string(request.text(index)));
    let texts = kept.each_ref().map(|text: &CString| text.as_ptr());
    (katagami_request { kind: request.kind, id: request.id, texts, number: request.number }, kept)
}

pub(crate) unsafe fn read(answer: *const katagami_answer) -> Result<Answer> {
    unsafe {
        let answer = sized(answer, "answer")?;
        let find = |number| AnswerKind::ALL.into_iter().find(|&kind| kind as u32 == number);
        let text = |text| Ok(optional_text(text, "answer->texts")?.unwrap_or_default().to_owned());
        Ok(Answer {
            kind: choice_by(answer.kind, "answer->kind", find)?,
            id: answer.id,
            texts: answer.texts.into_iter().map(text).collect::<Result<_>>()?,
            number: answer.number,
            data: array(answer.data, answer.data_length, "answer->data")?.to_vec(),
        })
    }
}
