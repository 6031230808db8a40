extension ImportSummary.Skip {
    /// Names the file without its folder, which is the same for every row.
    init(_ reason: Reason, file: String, at position: String? = nil) {
        let name = file.split(separator: "/").last ?? ""
        self.init(place: position.map { "\(name) \($0)" } ?? String(name), reason: reason)
    }
}
