from websockets.extensions.permessage_deflate import PerMessageDeflate


def test_a_large_welcome_is_compressed_and_a_move_is_not(server, monkeypatch):
    compressed = []
    decode = PerMessageDeflate.decode

    def noting(self, frame, **limits):
        compressed.append(frame.rsv1)
        return decode(self, frame, **limits)

    monkeypatch.setattr(PerMessageDeflate, "decode", noting)
    ann = server.device()
    page = ann.open(ann.create(game="dark-tower", seats=[{}, {}]))
    assert page.act()["type"] == "update"
    assert compressed == [True, False]
    page.close()
