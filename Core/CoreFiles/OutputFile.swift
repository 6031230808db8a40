import CoreDomain
import Foundation

/// Writes the files that users ask for, such as exports.
///
///     try OutputFile.write(csv.text, to: "~/books.csv")
public enum OutputFile {
    /// Writes `text` as UTF-8 to a new file that only its owner can read. It never replaces a
    /// file, and leaves nothing behind when it fails.
    public static func write(_ text: String, to path: String) throws(Fault) {
        guard !path.trimmed.isEmpty else {
            throw Fault("No file was named.", remedy: "Give the name of a new file.")
        }

        do {
            try PrivateFile.create(at: path.expandingTilde, holding: text)
        } catch {
            throw fault(for: error, path: path)
        }
    }

    /// Writes each text to the path at the same position. If one fails, no file is left behind.
    public static func writeAll(_ texts: [String], to paths: [String]) throws(Fault) {
        var writtenPaths: [String] = []
        do {
            for (text, path) in zip(texts, paths) {
                try write(text, to: path)
                writtenPaths.append(path)
            }
        } catch {
            for path in writtenPaths {
                unlink(path.expandingTilde)
            }
            throw error
        }
    }

    private static func fault(for failure: PrivateFile.Failure, path: String) -> Fault {
        if failure.errorNumber == EEXIST {
            return Fault("\(path) already exists.", remedy: "Choose another name.")
        }
        return Fault(
            "\(path) cannot be written: \(Fault.systemWords(for: failure.errorNumber)).",
            remedy: "Choose a folder that exists, has room and that you may write to."
        )
    }
}
