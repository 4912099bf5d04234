//! Who may read and write a replacement.

use std::fs::{self, File, Permissions};
use std::io;
use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};
use std::path::Path;

use rustix::fs::{XattrFlags, fremovexattr, fsetxattr, getxattr};

const GROUP_BITS: u32 = 0o070;
/// Where Linux keeps a file's access control list, and the most that an attribute can hold.
const ACL: &str = "system.posix_acl_access";
const ATTRIBUTE_BYTES: usize = 1 << 16;

/// Gives `new` the owner, group and permissions of the file that it replaces, if there is one.
pub(super) fn inherit(new: &File, replaced: &Path) -> io::Result<()> {
    let Ok(old) = fs::metadata(replaced) else { return Ok(()) };
    // Only root may give a file away, and others only to a group that they are in.
    let _ = fchown(new, Some(old.uid()), Some(old.gid())).or_else(|_| fchown(new, None, Some(old.gid())));
    let mut list = vec![0; ATTRIBUTE_BYTES];
    match getxattr(replaced, ACL, &mut list[..]) {
        Ok(length) => fsetxattr(new, ACL, &list[..length], XattrFlags::empty())?,
        // The folder may have given it one.
        Err(_) => _ = fremovexattr(new, ACL),
    }
    let now = new.metadata()?;
    // What one group was allowed does not pass to another.
    let mode = if now.gid() == old.gid() { old.mode() } else { old.mode() & !GROUP_BITS };
    // A file system that gives all files one mode may refuse to set even that.
    if mode == now.mode() { Ok(()) } else { new.set_permissions(Permissions::from_mode(mode)) }
}
