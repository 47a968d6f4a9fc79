<?xml version="1.0" encoding="UTF-8"?>
<Level number="10">
  <Name>Silt</Name>
  <Type>PUZZLE</Type>
  <TileFrequency>
    <Tile frequency="0.3" number="1"/>
    <Tile frequency="0.24" number="2"/>
    <Tile frequency="0.17" number="3"/>
    <Tile frequency="0.11" number="4"/>
    <Tile frequency="0.06" number="5"/>
    <Tile frequency="0.12" number="6"/>
    <Multiplier frequency="0.7" times="1"/>
    <Multiplier frequency="0.22" times="2"/>
    <Multiplier frequency="0.08" times="3"/>
  </TileFrequency>
  <SpecialMoveConstraints>
    <ResetBoard>1</ResetBoard>
    <SwapTile>0</SwapTile>
    <RemoveTile>3</RemoveTile>
    <XStacy>0</XStacy>
  </SpecialMoveConstraints>
  <PointThresholds>
    <Point>1700</Point>
    <Point>2700</Point>
    <Point>4700</Point>
  </PointThresholds>
  <PlayingConstraints>
    <MoveCount>22</MoveCount>
    <Timer>0</Timer>
  </PlayingConstraints>
  <Board>
    <Row>N N U U U U N N</Row>
    <Row>N N N N N N N N</Row>
    <Row>N N N N N N N N</Row>
    <Row>N N N N N N N N</Row>
    <Row>U N N N N N N U</Row>
    <Row>U U N N N N U U</Row>
  </Board>
</Level>
