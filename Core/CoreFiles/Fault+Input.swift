import CoreDomain
import Foundation

extension Fault {
    static func unreadable(_ file: InputFile, _ code: Int32) -> Fault {
        switch code {
        case ENOENT, ENOTDIR:
            Fault("\(file.name) does not exist.", remedy: "Check the name and the folder.")
        case EISDIR: Fault("\(file.name) is a folder.", remedy: "Name a file inside it.")
        default:
            Fault(
                "\(file.name) cannot be read: \(String(cString: strerror(code)).lowercased()).",
                remedy: "Check that it is a file that you may read."
            )
        }
    }

    static func empty(_ file: InputFile) -> Fault {
        Fault("\(file.name) is empty.", remedy: "Check that it was saved or downloaded in full.")
    }

    static func tooLarge(_ file: InputFile) -> Fault {
        Fault(
            "\(file.name) is larger than the limit of \(file.megabytes) MB.",
            remedy: "Split it into smaller files."
        )
    }

    static func needsGzip(_ file: InputFile) -> Fault {
        Fault(
            "\(file.name) is packed with gzip, which cannot be run.",
            remedy: "Install gzip, or unpack the file."
        )
    }

    /// Names the kinds of file that people most often take for text.
    static func binary(_ file: InputFile, startingWith start: [UInt8]) -> Fault {
        let (kind, remedy) =
            switch Array(start.prefix(2)) {
            case [0x50, 0x4B]:
                (
                    "a ZIP archive or an office document",
                    "Unpack it, or save it as CSV or plain text."
                )
            case [0xD0, 0xCF]: ("an office document", "Save it as CSV or plain text.")
            case [0x25, 0x50]: ("a PDF document", "Get the same content as CSV or plain text.")
            case [0x1F, 0x8B]: ("gzip data", "Pipe it through `gzip -dc` first.")
            default: ("not text", "Check that it is the file you meant.")
            }
        return Fault("\(file.name) is a binary file: it is \(kind).", remedy: remedy)
    }
}
