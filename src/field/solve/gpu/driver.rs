//! The OpenCL functions that `ocl` links to, forwarded to a library that is opened at run time.
//! If OpenCL were linked in the usual way, the engine could not load on a machine without it.

#![allow(non_snake_case, reason = "the names are OpenCL's")]

use std::ffi::{c_char, c_void};
use std::sync::LazyLock;

use libloading::Library;
use ocl::ffi;

use super::failure::Failure;

const INVALID_OPERATION: i32 = -59;

const NAMES: &[&str] = if cfg!(windows) {
    &["OpenCL.dll"]
} else if cfg!(target_os = "macos") {
    &["/System/Library/Frameworks/OpenCL.framework/OpenCL"]
} else {
    &["libOpenCL.so.1", "libOpenCL.so"]
};

/// The library is never closed, since drivers leave threads and exit handlers behind.
static LIBRARY: LazyLock<Option<Library>> = LazyLock::new(|| {
    #[cfg(target_os = "linux")]
    super::signals::keep_loader_from_listing_devices();
    // SAFETY: this runs the initialisers of the system's OpenCL loader, as linking to it would.
    NAMES.iter().find_map(|&name| unsafe { Library::new(name) }.ok())
});

/// Checks that OpenCL has a platform. This must pass before any call to `ocl`, which otherwise sleeps for ten seconds.
pub fn check() -> Result<(), Failure> {
    if LIBRARY.is_none() {
        return Err("OpenCL is not installed".into());
    }
    let mut platforms = 0;
    // SAFETY: asks only for the count, into a live integer.
    let code = unsafe { clGetPlatformIDs(0, std::ptr::null_mut(), &mut platforms) };
    if code == 0 && platforms > 0 { Ok(()) } else { Err("OpenCL has no driver".into()) }
}

/// Finds the library's function of this name, if it has one. `$type` must be that function's type.
macro_rules! find {
    ($name:ident: $type:ty) => {{
        const _: $type = ffi::$name;
        static FOUND: LazyLock<Option<$type>> = LazyLock::new(|| {
            // SAFETY: the type is checked above against `ocl`'s declaration, and the library stays open.
            unsafe { LIBRARY.as_ref()?.get::<$type>(stringify!($name)) }.ok().map(|symbol| *symbol)
        });
        *FOUND
    }};
}

/// Each function is followed by what it does if the library lacks it, and by when it waits for the device.
macro_rules! forward {
    ($($name:ident($($arg:ident: $type:ty),*) -> $result:ty, $missing:expr $(, waits: $waits:expr)?;)*) => {$(
        #[unsafe(no_mangle)]
        unsafe extern "system" fn $name($($arg: $type),*) -> $result {
            let found = find!($name: unsafe extern "system" fn($($type),*) -> $result);
            #[cfg(test)]
            let found = if found.is_some() && super::spy::driver_answers(stringify!($name)) { found } else { None };
            $(#[cfg(test)] super::spy::count_wait($waits);)?
            // SAFETY: the caller keeps this OpenCL function's contract.
            unsafe { found.map_or_else(|| $missing, |function| function($($arg),*)) }
        }
    )*};
}

type ClObject = *mut c_void;
type Events = *const ClObject;

/// Fails in the manner of a function that creates something: sets the error code and returns null.
///
/// # Safety
/// `code` is null or may be written.
unsafe fn nothing(code: *mut i32) -> ClObject {
    // SAFETY: see above.
    if let Some(code) = unsafe { code.as_mut() } {
        *code = INVALID_OPERATION;
    }
    std::ptr::null_mut()
}

forward! {
    clGetPlatformIDs(room: u32, found: *mut ClObject, count: *mut u32) -> i32, INVALID_OPERATION;
    clGetPlatformInfo(of: ClObject, key: u32, room: usize, value: ClObject, size: *mut usize) -> i32, INVALID_OPERATION;
    clGetDeviceIDs(of: ClObject, kind: u64, room: u32, found: *mut ClObject, count: *mut u32) -> i32, INVALID_OPERATION;
    clGetDeviceInfo(of: ClObject, key: u32, room: usize, value: ClObject, size: *mut usize) -> i32, INVALID_OPERATION;
    clGetContextInfo(of: ClObject, key: u32, room: usize, value: ClObject, size: *mut usize) -> i32, INVALID_OPERATION;
    clGetProgramInfo(of: ClObject, key: u32, room: usize, value: ClObject, size: *mut usize) -> i32, INVALID_OPERATION;
    clGetKernelInfo(of: ClObject, key: u32, room: usize, value: ClObject, size: *mut usize) -> i32, INVALID_OPERATION;
    clGetCommandQueueInfo(of: ClObject, key: u32, room: usize, value: ClObject, size: *mut usize) -> i32,
        INVALID_OPERATION;
    clGetProgramBuildInfo(of: ClObject, device: ClObject, key: u32, room: usize, value: ClObject, size: *mut usize) -> i32,
        INVALID_OPERATION;
    clCreateContext(properties: *const isize, count: u32, devices: *const ClObject,
        notify: Option<extern "C" fn(*const c_char, *const c_void, usize, ClObject)>, data: ClObject, code: *mut i32)
        -> ClObject, nothing(code);
    clCreateCommandQueue(context: ClObject, device: ClObject, properties: u64, code: *mut i32) -> ClObject, nothing(code);
    clCreateBuffer(context: ClObject, flags: u64, size: usize, host: ClObject, code: *mut i32) -> ClObject, nothing(code);
    clCreateProgramWithSource(context: ClObject, count: u32, texts: *const *const c_char, lengths: *const usize,
        code: *mut i32) -> ClObject, nothing(code);
    clCreateKernel(program: ClObject, name: *const c_char, code: *mut i32) -> ClObject, nothing(code);
    clBuildProgram(program: ClObject, count: u32, devices: *const ClObject, options: *const c_char,
        notify: Option<extern "C" fn(ClObject, ClObject)>, data: ClObject) -> i32, INVALID_OPERATION;
    clSetKernelArg(kernel: ClObject, index: u32, size: usize, value: *const c_void) -> i32, INVALID_OPERATION;
    clEnqueueReadBuffer(queue: ClObject, buffer: ClObject, block: u32, at: usize, size: usize, to: ClObject,
        waits: u32, after: Events, event: *mut ClObject) -> i32, INVALID_OPERATION, waits: block != 0;
    clEnqueueWriteBuffer(queue: ClObject, buffer: ClObject, block: u32, at: usize, size: usize, from: *const c_void,
        waits: u32, after: Events, event: *mut ClObject) -> i32, INVALID_OPERATION, waits: block != 0;
    clEnqueueFillBuffer(queue: ClObject, buffer: ClObject, pattern: *const c_void, period: usize, at: usize, size: usize,
        waits: u32, after: Events, event: *mut ClObject) -> i32, INVALID_OPERATION;
    clEnqueueCopyBuffer(queue: ClObject, from: ClObject, to: ClObject, from_at: usize, to_at: usize, size: usize,
        waits: u32, after: Events, event: *mut ClObject) -> i32, INVALID_OPERATION;
    clEnqueueNDRangeKernel(queue: ClObject, kernel: ClObject, axes: u32, offset: *const usize, items: *const usize,
        group: *const usize, waits: u32, after: Events, event: *mut ClObject) -> i32, INVALID_OPERATION;
    clFinish(queue: ClObject) -> i32, INVALID_OPERATION, waits: true;
}

/// These always report success. `ocl` panics in `drop` otherwise, and a second such panic ends the process.
macro_rules! release {
    ($($name:ident)*) => {$(
        #[unsafe(no_mangle)]
        unsafe extern "system" fn $name(object: ClObject) -> i32 {
            if let Some(release) = find!($name: unsafe extern "system" fn(ClObject) -> i32) {
                // SAFETY: the caller owns a reference to the object.
                unsafe { release(object) };
            }
            0
        }
    )*};
}

release!(clReleaseCommandQueue clReleaseContext clReleaseKernel clReleaseMemObject clReleaseProgram);

/// `ocl` names these in code that we never run, and some linkers want every name defined.
macro_rules! unused {
    ($($name:ident)*) => {$(
        #[unsafe(no_mangle)]
        extern "system" fn $name() -> i32 {
            INVALID_OPERATION
        }
    )*};
}

unused! {
    clCompileProgram clCreateContextFromType clCreateFromGLBuffer clCreateFromGLRenderbuffer
    clCreateFromGLTexture clCreateFromGLTexture2D clCreateFromGLTexture3D clCreateImage
    clCreateKernelsInProgram clCreateProgramWithBinary clCreateProgramWithBuiltInKernels clCreateSampler
    clCreateSubBuffer clCreateSubDevices clCreateUserEvent clEnqueueAcquireGLObjects
    clEnqueueBarrierWithWaitList clEnqueueCopyBufferRect clEnqueueCopyBufferToImage clEnqueueCopyImage
    clEnqueueCopyImageToBuffer clEnqueueFillImage clEnqueueMapBuffer clEnqueueMapImage
    clEnqueueMarkerWithWaitList clEnqueueMigrateMemObjects clEnqueueNativeKernel clEnqueueReadBufferRect
    clEnqueueReadImage clEnqueueReleaseGLObjects clEnqueueTask clEnqueueUnmapMemObject
    clEnqueueWriteBufferRect clEnqueueWriteImage clFlush clGetEventInfo clGetEventProfilingInfo
    clGetExtensionFunctionAddress clGetExtensionFunctionAddressForPlatform clGetGLContextInfoKHR
    clGetImageInfo clGetKernelArgInfo clGetKernelWorkGroupInfo clGetMemObjectInfo clGetSamplerInfo
    clGetSupportedImageFormats clLinkProgram clReleaseDevice clReleaseEvent clReleaseSampler
    clRetainCommandQueue clRetainContext clRetainDevice clRetainEvent clRetainKernel clRetainMemObject
    clRetainProgram clRetainSampler clSetEventCallback clSetMemObjectDestructorCallback
    clSetUserEventStatus clUnloadPlatformCompiler clWaitForEvents
}
