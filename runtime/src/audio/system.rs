//! The system's default sound output. The audio session and audio focus are left to the host.

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, Device, ErrorKind, Stream, StreamConfig};

use super::{SoundDevice, SoundSource};

const NO_DEVICE: &str = "there is no sound device";

#[derive(Default)]
pub struct SystemDevice {
    found: Option<(Device, u32)>,
}

impl SoundDevice for SystemDevice {
    type Stream = Stream;

    fn find(&mut self) -> Result<u32, String> {
        let device = cpal::default_host().default_output_device().ok_or(NO_DEVICE)?;
        let config = device.default_output_config().map_err(|error| error.to_string())?;
        self.found = Some((device, config.sample_rate()));
        Ok(config.sample_rate())
    }

    fn play(&mut self, source: SoundSource) -> Result<Stream, String> {
        let (device, sample_rate) = self.found.take().ok_or(NO_DEVICE)?;
        let config = StreamConfig { channels: 2, sample_rate, buffer_size: BufferSize::Default };
        let reporter = source.clone();
        let on_error = move |error: cpal::Error| match error.kind() {
            ErrorKind::DeviceChanged | ErrorKind::Xrun | ErrorKind::RealtimeDenied => {}
            _ => reporter.report_loss(),
        };
        device
            .build_output_stream(config, move |samples, _| source.fill(samples), on_error, None)
            .and_then(|stream| stream.play().map(|()| stream))
            .map_err(|error| error.to_string())
    }
}
