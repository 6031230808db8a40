import CSQLite

extension Statement {
    /// Binds one value to each `?` for as long as `body` runs.
    ///
    /// All the texts are copied into one buffer, which SQLite reads in place. Left to itself, it
    /// would allocate memory for each of them.
    func withBound(_ values: [SQLValue], _ body: () throws -> Void) throws {
        // SQLite takes a text without an address for NULL, so the buffer is never empty.
        let capacity = values.reduce(1) { sum, value in sum + value.textLength }

        try withUnsafeTemporaryAllocation(of: UInt8.self, capacity: capacity) { buffer in
            defer {
                sqlite3_reset(handle)
                sqlite3_clear_bindings(handle)
            }
            var freeSpace = buffer
            for (position, value) in zip(Int32(1)..., values) {
                guard bind(value, at: position, using: &freeSpace) == SQLITE_OK else {
                    throw connection.lastFault()
                }
            }
            try body()
        }
    }

    private func bind(
        _ value: SQLValue,
        at position: Int32,
        using freeSpace: inout UnsafeMutableBufferPointer<UInt8>
    ) -> Int32 {
        switch value {
        case .null:
            return sqlite3_bind_null(handle, position)
        case .integer(let number):
            return sqlite3_bind_int64(handle, position, Int64(number))
        case .real(let number):
            return sqlite3_bind_double(handle, position, number)
        case .text(var text):
            let copy = freeSpace
            let length = text.withUTF8 { bytes in copy.initialize(fromContentsOf: bytes) }
            freeSpace = freeSpace.extracting(length...)

            // No destructor means `SQLITE_STATIC`: the bytes stay until the binding is cleared.
            return copy.withMemoryRebound(to: CChar.self) { bytes in
                sqlite3_bind_text(handle, position, bytes.baseAddress, Int32(clamping: length), nil)
            }
        }
    }
}

extension SQLValue {
    fileprivate var textLength: Int {
        guard case .text(let text) = self else { return 0 }
        return text.utf8.count
    }
}
