extension Double {
    func rounded(places: Int) -> Double {
        let scale = (0..<places).reduce(1.0) { scale, _ in scale * 10 }
        return (self * scale).rounded() / scale
    }
}

extension [String] {
    var joinedByDots: String { filter { !$0.isEmpty }.joined(separator: " · ") }
    var paragraphs: String { filter { !$0.isEmpty }.joined(separator: "\n\n") }
}
