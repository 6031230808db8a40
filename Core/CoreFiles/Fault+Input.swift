import CoreDomain
import Foundation

/// The ways in which an input file is refused.
extension Fault {
    static let unnamedInput = Fault("No file was named.", remedy: "Give the name of a file.")

    static func unreadable(_ file: InputFile, errorNumber: Int32) -> Fault {
        switch errorNumber {
        case ENOENT, ENOTDIR:
            Fault("\(file.name) does not exist.", remedy: "Check the name and the folder.")
        case EISDIR:
            Fault("\(file.name) is a folder.", remedy: "Name a file inside it.")
        default:
            Fault(
                "\(file.name) cannot be read: \(systemWords(for: errorNumber)).",
                remedy: "Check that it is a file that you may read."
            )
        }
    }

    static func keyboard(_ file: InputFile) -> Fault {
        Fault("\(file.name) is the keyboard.", remedy: "Name a file, or pipe one in.")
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

    static func lineTooLong(_ file: InputFile, number: Int, limit: Int) -> Fault {
        Fault(
            "Line \(number) of \(file.name) is longer than the limit of \(limit) bytes.",
            remedy: "Check that it is the file you meant."
        )
    }

    static func damagedGzip(_ file: InputFile) -> Fault {
        Fault(
            "\(file.name) is damaged or cut short: gzip cannot unpack it.",
            remedy: "Download it again."
        )
    }

    static func zlibUnavailable(_ file: InputFile) -> Fault {
        Fault(
            "\(file.name) is packed, and the system's zlib cannot be started.",
            remedy: "Unpack the file first."
        )
    }

    static func encodingUnavailable(_ name: String) -> Fault {
        Fault(
            "The file is written in \(name), which the system's iconv cannot convert.",
            remedy: "Save it as UTF-8, or install the C library's gconv modules."
        )
    }

    /// Names the kinds of file that people most often take for text.
    static func binary(_ file: InputFile, startingWith start: [UInt8]) -> Fault {
        func fault(kind: String, remedy: String) -> Fault {
            Fault("\(file.name) is a binary file: it is \(kind).", remedy: remedy)
        }

        let zipSignature = Array("PK".utf8)
        let oldOfficeSignature: [UInt8] = [0xD0, 0xCF]
        let pdfSignature = Array("%P".utf8)

        switch Array(start.prefix(2)) {
        case zipSignature:
            return fault(
                kind: "a ZIP archive or an office document",
                remedy: "Unpack it, or save it as CSV or plain text."
            )
        case oldOfficeSignature:
            return fault(kind: "an office document", remedy: "Save it as CSV or plain text.")
        case pdfSignature:
            return fault(
                kind: "a PDF document",
                remedy: "Get the same content as CSV or plain text."
            )
        case GzipReader.signature:
            // One layer has been unpacked already, so the file was packed twice.
            return fault(kind: "gzip data", remedy: "Pipe it through `gzip -dc` first.")
        default:
            return fault(kind: "not text", remedy: "Check that it is the file you meant.")
        }
    }

    /// The system's words for a value of `errno`, such as "permission denied".
    static func systemWords(for errorNumber: Int32) -> String {
        String(cString: strerror(errorNumber)).lowercased()
    }
}
