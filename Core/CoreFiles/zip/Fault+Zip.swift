import CoreDomain

/// The ways in which a ZIP archive, or a file in one, is refused.
extension Fault {
    static func damagedZip(_ file: InputFile) -> Fault {
        Fault(
            "\(file.name) is damaged or cut short: the ZIP archive cannot be unpacked.",
            remedy: "Download it again."
        )
    }

    static func unpacksTooLarge(_ file: InputFile) -> Fault {
        Fault(
            "\(file.name) unpacks to more than the limit of \(file.megabytes) MB.",
            remedy: "Unpack it, and give its files one at a time."
        )
    }

    static func tooManyEntries(_ file: InputFile) -> Fault {
        Fault(
            "\(file.name) holds more than the limit of \(ZipArchive.entryLimit) files.",
            remedy: "Unpack it, and give only the files that you need."
        )
    }

    static func encrypted(_ file: InputFile) -> Fault {
        Fault("\(file.name) is encrypted.", remedy: "Unpack the archive with its password first.")
    }

    static func unknownPacking(_ file: InputFile) -> Fault {
        Fault(
            "\(file.name) is packed by a method other than deflate.",
            remedy: "Unpack the archive first."
        )
    }
}
