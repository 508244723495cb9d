// Stands in for a disk that accepts every write and fails later, as a network share or a quota can.
// FROSTLINE_FAILING_CALL says where: sync, close, rename or folder_sync. Tests link this library,
// and load it into the programs with LD_PRELOAD.

#include <cerrno>
#include <cstdlib>
#include <dlfcn.h>
#include <fcntl.h>
#include <string_view>
#include <sys/stat.h>
#include <unistd.h>

namespace {

bool fails(std::string_view call) {
    const char* chosen = std::getenv("FROSTLINE_FAILING_CALL");
    return chosen != nullptr && call == chosen;
}

bool isOfType(int handle, mode_t type) {
    struct stat status {};
    return fstat(handle, &status) == 0 && (status.st_mode & S_IFMT) == type;
}

int failure(int error) {
    errno = error;
    return -1;
}

template <class... Arguments>
int callReal(const char* name, Arguments... arguments) {
    return reinterpret_cast<int (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(arguments...);
}

int syncOrLoseTheEnd(const char* name, int handle) {
    if (fails("sync") && isOfType(handle, S_IFREG)) {
        return failure(ftruncate(handle, lseek(handle, 0, SEEK_END) - 1) == 0 ? ENOSPC : errno);
    }
    return fails("folder_sync") && isOfType(handle, S_IFDIR) ? failure(EIO)
                                                             : callReal(name, handle);
}

} // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the C library's names.
extern "C" {

int fsync(int handle) {
    return syncOrLoseTheEnd("fsync", handle);
}

int fdatasync(int handle) {
    return syncOrLoseTheEnd("fdatasync", handle);
}

int close(int handle) {
    const bool isLost = fails("close") && isOfType(handle, S_IFREG) &&
                        (fcntl(handle, F_GETFL) & O_ACCMODE) != O_RDONLY;
    const int result = callReal("close", handle);
    return isLost ? failure(EDQUOT) : result;
}

int rename(const char* from, const char* to) noexcept {
    return fails("rename") ? failure(EIO) : callReal("rename", from, to);
}
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
