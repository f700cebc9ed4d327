//! The guard through which every call from Java passes. It checks the buffers, audits the request, and turns every
//! fault and panic into a Java exception.

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};

use jni::errors::ThrowRuntimeExAndDefault;
use jni::objects::{JByteBuffer, JClass};
use jni::strings::JNIString;
use jni::sys::jint;
use jni::{Env, EnvUnowned, jni_str};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::fault::Fault;
use super::handles::Handle;
use super::{audit, log_buffer};

#[cfg(not(panic = "unwind"))]
compile_error!("a panic must unwind, or it would end the server");

thread_local! {
    /// This keeps a reply that did not fit its buffer. The call cannot be repeated, because it has had its effect.
    static UNDELIVERED: Cell<Vec<u8>> = const { Cell::new(Vec::new()) };
}

/// Decodes the request, runs `call` and writes its reply. Returns the length of the reply. If that is more than
/// `reply` holds, the same thread must [`collect`] it.
pub fn answer<Request: Serialize + DeserializeOwned, Reply: Serialize>(
    env: EnvUnowned<'_>,
    handle: Handle,
    request: &JByteBuffer<'_>,
    length: jint,
    reply: &JByteBuffer<'_>,
    call: impl FnOnce(Handle, Request) -> Result<Reply, Fault>,
) -> jint {
    guarded(env, |env| {
        let reply = Buffer::of(env, reply)?;
        let request_bytes = Buffer::of(env, request)?.read(length)?;
        let result = call(handle, decode(&request_bytes)?)?;
        let reply_bytes = postcard::to_stdvec(&result)
            .map_err(|cause| Fault::Panic(format!("a reply cannot be written: {cause}")))?;
        reply.deliver(reply_bytes)
    })
}

#[unsafe(export_name = "Java_hordeflow_runtime_Native_collect")]
extern "system" fn collect<'local>(
    env: EnvUnowned<'local>,
    _: JClass<'local>,
    reply: JByteBuffer<'local>,
) -> jint {
    guarded(env, |env| Buffer::of(env, &reply)?.deliver(UNDELIVERED.take()))
}

fn guarded(mut env: EnvUnowned<'_>, work: impl FnOnce(&Env<'_>) -> Result<jint, Fault>) -> jint {
    let outcome = env.with_env(|env| {
        let fault = match catch_unwind(AssertUnwindSafe(|| work(env))) {
            Ok(Ok(length)) => return Ok(length),
            Ok(Err(fault)) => fault,
            Err(panic) => Fault::Panic(log_buffer::describe(&*panic)),
        };
        let class = match fault {
            Fault::Input(_) => jni_str!("java/lang/IllegalArgumentException"),
            Fault::State(_) => jni_str!("java/lang/IllegalStateException"),
            Fault::Panic(_) => jni_str!("java/lang/RuntimeException"),
        };
        env.throw_new(class, JNIString::from(fault.to_string())).map(|()| 0)
    });
    // If an exception has already been thrown, this leaves it as it is.
    outcome.resolve::<ThrowRuntimeExAndDefault>()
}

fn decode<Request: Serialize + DeserializeOwned>(bytes: &[u8]) -> Result<Request, Fault> {
    match postcard::take_from_bytes(bytes) {
        Ok((request, [])) => {
            audit::audit(&request)?;
            Ok(request)
        }
        Ok((_, rest)) => Err(Fault::Input(format!("the request has {} bytes too many", rest.len()))),
        Err(postcard::Error::DeserializeUnexpectedEnd) => {
            Err(Fault::Input(format!("the request is cut short, at {} bytes", bytes.len())))
        }
        Err(cause) => Err(Fault::Input(format!("the request is malformed: {cause}"))),
    }
}

/// A `Buffer` is the memory of a Java direct buffer, for as long as the call's reference keeps that alive. The memory
/// is only ever copied, never borrowed, so that the two buffers of a call may be the same.
struct Buffer<'a> {
    start: *mut u8,
    capacity: usize,
    _alive: &'a JByteBuffer<'a>,
}

impl<'a> Buffer<'a> {
    fn of(env: &Env<'_>, buffer: &'a JByteBuffer<'a>) -> Result<Self, Fault> {
        let refuse = |_| Fault::Input("a buffer is null or not direct".to_owned());
        let start = env.get_direct_buffer_address(buffer).map_err(refuse)?;
        let capacity = env.get_direct_buffer_capacity(buffer).map_err(refuse)?;
        Ok(Self { start, capacity, _alive: buffer })
    }

    fn read(&self, length: jint) -> Result<Vec<u8>, Fault> {
        let fitting = usize::try_from(length).ok().filter(|&length| length <= self.capacity);
        let length = fitting.ok_or_else(|| {
            Fault::Input(format!("a request of {length} bytes does not fit a buffer of {}", self.capacity))
        })?;
        // SAFETY: the JVM vouches for `capacity` bytes at `start`, which is not null.
        Ok(unsafe { std::slice::from_raw_parts(self.start, length) }.to_vec())
    }

    fn deliver(&self, bytes: Vec<u8>) -> Result<jint, Fault> {
        let length = jint::try_from(bytes.len())
            .map_err(|_| Fault::Panic(format!("a reply of {} bytes is too long for Java", bytes.len())))?;
        if bytes.len() <= self.capacity {
            // SAFETY: the JVM vouches for `capacity` bytes at `start`, and `bytes` is not Java's memory.
            unsafe { self.start.copy_from_nonoverlapping(bytes.as_ptr(), bytes.len()) };
        } else {
            UNDELIVERED.set(bytes);
        }
        Ok(length)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::contract::{BlockFacts, Body, Observation, PackedSection, Prey, StateId};
    use crate::jni::limits::check_observation;
    use crate::space::SectionPos;

    fn sample() -> Vec<u8> {
        let section = PackedSection {
            at: SectionPos::default(),
            palette: vec![StateId(1)],
            bits: 0,
            words: Vec::new(),
        };
        let seen = Observation {
            states: vec![(StateId(1), BlockFacts::cube("minecraft:stone", 1.5, true))],
            sections: vec![section],
            prey: vec![Prey::default()],
            bodies: vec![Body::default(); 2],
            ..Observation::default()
        };
        postcard::to_stdvec(&seen).unwrap()
    }

    #[test]
    fn a_request_of_any_other_length_is_refused() {
        let mut bytes = sample();
        assert_eq!(decode::<Observation>(&bytes).unwrap().bodies.len(), 2);
        for length in 0..bytes.len() {
            assert!(matches!(decode::<Observation>(&bytes[..length]), Err(Fault::Input(_))), "{length}");
        }
        bytes.push(0);
        assert_eq!(
            decode::<Observation>(&bytes).unwrap_err().to_string(),
            "the request has 1 bytes too many"
        );
    }

    #[test]
    fn a_garbled_request_is_refused_or_sound_and_never_panics() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut refused = 0;
        for _ in 0..5000 {
            let mut bytes = sample();
            for _ in 0..3 {
                let at = random.usize(..bytes.len());
                bytes[at] = random.u8(..);
            }
            match decode::<Observation>(&bytes).and_then(|seen| check_observation(&seen).map(|()| seen)) {
                Ok(seen) => assert!(seen.bodies.iter().all(|body| body.at.length() < 6e7)),
                Err(_) => refused += 1,
            }
        }
        assert!(refused > 500, "{refused}");
    }
}
