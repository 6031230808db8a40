import CoreDomain

/// Reads the list of files at the end of a ZIP archive.
///
/// Only this list has every size. A program that packs as it streams leaves them out of the
/// headers that stand before the files.
struct ZipDirectory {
    private static let endSignature = 0x0605_4B50
    private static let memberSignature = 0x0201_4B50
    private static let zip64LocatorSignature = 0x0706_4B50
    private static let endLength = 22
    private static let zip64LocatorLength = 20
    /// Only the archive's comment can follow its end record.
    private static let longestComment = 0xFFFF
    /// A field with this value has its real one among the ZIP64 fields.
    private static let seeZip64 = 0xFFFF_FFFF
    private static let zip64FieldsID = 1
    private static let encryptedFlag = 1

    private let file: InputFile
    private let bytes: [UInt8]

    init(of file: InputFile) throws(Fault) {
        self.file = file
        bytes = try file.bytes()
    }

    func members() throws(Fault) -> [ZipMember] {
        let end = try positionOfEnd()
        var record = cursor(at: end + 10)
        var count = try record.number(2)
        try record.skip(4)  // The length of the list.
        var start = try record.number(4)

        if let zip64End = try positionOfZip64End(before: end) {
            record = cursor(at: zip64End)
            try record.skip(32)  // Versions, and the numbers of disks.
            count = try record.number(8)
            try record.skip(8)  // The length of the list.
            start = try record.number(8)
        }
        guard count <= ZipArchive.entryLimit else { throw .tooManyEntries(file) }

        var list = cursor(at: start)
        var members: [ZipMember] = []
        for _ in 0..<count {
            members.append(try member(at: &list))
        }
        return members
    }

    private func positionOfEnd() throws(Fault) -> Int {
        let latest = bytes.count - Self.endLength
        let earliest = max(0, latest - Self.longestComment)
        for position in stride(from: latest, through: earliest, by: -1) {
            var record = cursor(at: position)
            if try record.number(4) == Self.endSignature {
                return position
            }
        }
        throw .damagedZip(file)
    }

    private func positionOfZip64End(before end: Int) throws(Fault) -> Int? {
        guard end >= Self.zip64LocatorLength else { return nil }

        var locator = cursor(at: end - Self.zip64LocatorLength)
        guard try locator.number(4) == Self.zip64LocatorSignature else { return nil }
        try locator.skip(4)  // The number of a disk.
        return try locator.number(8)
    }

    private func member(at list: inout ZipCursor) throws(Fault) -> ZipMember {
        guard try list.number(4) == Self.memberSignature else { throw .damagedZip(file) }
        try list.skip(4)  // Versions.
        let flags = try list.number(2)
        let method = try list.number(2)
        try list.skip(4)  // The time of the last change.
        let checksum = try list.number(4)
        var packedSize = try list.number(4)
        var size = try list.number(4)
        let nameLength = try list.number(2)
        let extraLength = try list.number(2)
        let commentLength = try list.number(2)
        try list.skip(8)  // The number of a disk, and attributes.
        var headerPosition = try list.number(4)
        let name = String(decoding: try list.take(nameLength), as: UTF8.self)
        var zip64 = try zip64Fields(among: try list.take(extraLength))
        try list.skip(commentLength)

        if size == Self.seeZip64 {
            size = try zip64.number(8)
        }
        if packedSize == Self.seeZip64 {
            packedSize = try zip64.number(8)
        }
        if headerPosition == Self.seeZip64 {
            headerPosition = try zip64.number(8)
        }
        return ZipMember(
            path: name.replacing("\\", with: "/"),
            method: method,
            isEncrypted: flags & Self.encryptedFlag != 0,
            checksum: checksum,
            size: size,
            packed: try content(afterHeaderAt: headerPosition, count: packedSize)
        )
    }

    private func zip64Fields(among extras: ArraySlice<UInt8>) throws(Fault) -> ZipCursor {
        var extra = ZipCursor(rest: extras, file: file)
        while extra.rest.count >= 4 {
            let id = try extra.number(2)
            let length = try extra.number(2)
            let fields = try extra.take(min(length, extra.rest.count))
            if id == Self.zip64FieldsID {
                return ZipCursor(rest: fields, file: file)
            }
        }
        return ZipCursor(rest: [], file: file)
    }

    private func content(afterHeaderAt position: Int, count: Int) throws(Fault) -> ArraySlice<UInt8>
    {
        var header = cursor(at: position)
        try header.skip(26)  // What the list has already said.
        let nameLength = try header.number(2)
        let extraLength = try header.number(2)
        try header.skip(nameLength + extraLength)
        return try header.take(count)
    }

    private func cursor(at position: Int) -> ZipCursor {
        ZipCursor(rest: bytes.dropFirst(position), file: file)
    }
}

/// Reads the fields of a record in turn. An archive that ends among them is damaged.
private struct ZipCursor {
    var rest: ArraySlice<UInt8>
    let file: InputFile

    mutating func take(_ count: Int) throws(Fault) -> ArraySlice<UInt8> {
        guard count <= rest.count else { throw .damagedZip(file) }

        let taken = rest.prefix(count)
        rest = rest.dropFirst(count)
        return taken
    }

    mutating func skip(_ count: Int) throws(Fault) {
        _ = try take(count)
    }

    /// A number of `byteCount` bytes, the lowest first.
    mutating func number(_ byteCount: Int) throws(Fault) -> Int {
        var value: UInt64 = 0
        for byte in try take(byteCount).reversed() {
            value = value << 8 | UInt64(byte)
        }
        return Int(clamping: value)
    }
}
