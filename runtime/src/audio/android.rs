//! Android's default sound output, on AAudio itself. cpal would need a Java VM, which a host
//! written in C has no way to give it. Audio focus is left to the host.

use ndk::audio::{
    AudioCallbackResult, AudioError, AudioFormat, AudioPerformanceMode, AudioStream,
    AudioStreamBuilder,
};

use super::{SoundDevice, SoundSource};

const CHANNELS: i32 = 2;

#[derive(Default)]
pub struct SystemDevice {
    sample_rate: i32,
}

pub struct Stream(AudioStream);

impl Drop for Stream {
    fn drop(&mut self) {
        // A stream that has been disconnected refuses, and has stopped already.
        let _ = self.0.request_stop();
    }
}

fn builder() -> Result<AudioStreamBuilder, AudioError> {
    let stereo = AudioStreamBuilder::new()?.channel_count(CHANNELS).format(AudioFormat::PCM_Float);
    Ok(stereo.performance_mode(AudioPerformanceMode::LowLatency))
}

impl SoundDevice for SystemDevice {
    type Stream = Stream;

    /// A stream that asks for no rate gets the device's own, at which latency is lowest.
    fn find(&mut self) -> Result<u32, String> {
        let probe = builder().and_then(AudioStreamBuilder::open_stream);
        self.sample_rate = probe.map_err(|error| error.to_string())?.sample_rate();
        Ok(self.sample_rate.unsigned_abs())
    }

    fn play(&mut self, source: SoundSource) -> Result<Stream, String> {
        start(source, self.sample_rate).map_err(|error| error.to_string())
    }
}

#[allow(unsafe_code, reason = "AAudio gives its buffer as a pointer")]
fn start(source: SoundSource, sample_rate: i32) -> Result<Stream, AudioError> {
    let reporter = source.clone();
    let builder = builder()?
        .sample_rate(sample_rate)
        .error_callback(Box::new(move |_, _| reporter.report_loss()))
        .data_callback(Box::new(move |_, buffer, frames| {
            let count = frames.max(0) as usize * CHANNELS as usize;
            // SAFETY: a stream opens only in the format asked for, so the buffer holds this many
            // floats, and it is ours until the callback returns.
            source.fill(unsafe { std::slice::from_raw_parts_mut(buffer.cast(), count) });
            AudioCallbackResult::Continue
        }));
    let stream = Stream(builder.open_stream()?);
    stream.0.request_start()?;
    Ok(stream)
}
