import CoreDomain
import Foundation

/// Writes the files that users ask for, such as exports.
public enum OutputFile {
    /// Writes `text` as UTF-8 to a new file. It never replaces one, and leaves nothing behind when it fails.
    public static func write(_ text: String, to path: String) throws(Fault) {
        guard !path.trimmed.isEmpty else {
            throw Fault("No file was named.", remedy: "Give the name of a new file.")
        }
        let target = path.expandingTilde
        guard let file = fopen(target, "wx") else { throw fault(errno, path) }
        let isWritten = fwrite(text, 1, text.utf8.count, file) == text.utf8.count
        guard fclose(file) == 0, isWritten else {
            let code = errno
            unlink(target)
            throw fault(code, path)
        }
    }

    private static func fault(_ code: Int32, _ path: String) -> Fault {
        guard code != EEXIST else {
            return Fault("\(path) already exists.", remedy: "Choose another name.")
        }
        return Fault(
            "\(path) cannot be written: \(String(cString: strerror(code)).lowercased()).",
            remedy: "Choose a folder that exists, has room and that you may write to."
        )
    }
}

extension String {
    /// With `~` at its start replaced by the home folder, which no shell has done for a path typed on a screen.
    package var expandingTilde: String {
        guard self == "~" || hasPrefix("~/"), let home = ProcessInfo.processInfo.environment["HOME"]
        else {
            return self
        }
        return home + dropFirst()
    }
}
